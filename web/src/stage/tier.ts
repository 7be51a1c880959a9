import { useI18n } from 'vue-i18n'
import type { Prize } from './game'

/** Returns a function that names a prize's tier: in the organiser's words if they gave any. */
export function useTierName(): (prize: Prize) => string {
  const { t, te } = useI18n()
  return ({ tier, tierName }) => tierName || (te(`tiers.${tier}`) ? t(`tiers.${tier}`) : t('tiers.other', { tier }))
}
