import { useI18n } from 'vue-i18n'

export interface Choice {
  value: string
  label: string
}

/** Returns a function that offers an enum's values, which are the keys of its messages. */
export function useChoices() {
  const { t, tm } = useI18n()
  return (key: string, values = Object.keys(tm(key))): Choice[] =>
    values.map((value) => ({ value, label: t(`${key}.${value}`) }))
}
