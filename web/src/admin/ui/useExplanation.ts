import { useI18n } from 'vue-i18n'
import { ApiError } from '@/shared/api'
import { useFailureText } from '@/shared/failure'

/** Returns a function that explains a failure: in the page's language, and in the server's words where they add to it. */
export function useExplanation() {
  const failureText = useFailureText()
  return (error: unknown) => {
    const particular = error instanceof ApiError && !error.transient && error.reason !== 'SIGN_IN_FAILED'
    return { summary: failureText(error), detail: particular ? error.message : '' }
  }
}

/** Returns a function that words a field's mistake. The common ones have a message, named by their first clause. */
export function useMistakeText() {
  const i18n = useI18n()
  return (description: string) => {
    const key = `mistakes.${description.replace(/[;,:].*/, '').replace(/\W+/g, '_')}`
    return i18n.te(key) ? i18n.t(key) : description
  }
}
