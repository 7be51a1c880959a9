import { useI18n } from 'vue-i18n'
import { ApiError } from './api'

/** Returns a function that says in the page's language why a call failed. The server's own words are in `message`. */
export function useFailureText(): (error: unknown) => string {
  const i18n = useI18n()
  return (error) => {
    const key = `shared.reasons.${error instanceof ApiError ? error.reason : ''}`
    return i18n.t(i18n.te(key) ? key : 'shared.reasons.INTERNAL_ERROR')
  }
}
