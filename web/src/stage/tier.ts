import { useI18n } from 'vue-i18n'
import type { Prize } from './game'

const lastWordedTier = 5

/** Returns a function that names a prize's tier: in the organiser's words if they gave any. */
export function useTierName(): (prize: Prize) => string {
  const { t } = useI18n()
  return ({ tier, tierName }) => tierName || t(`tiers.${tier <= lastWordedTier ? tier : 'other'}`, { tier })
}
