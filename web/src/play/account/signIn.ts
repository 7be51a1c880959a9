import { computed, reactive, ref } from 'vue'
import { hasReason, publicApi } from '@/shared/api'
import { language } from '@/shared/language'
import { useTask } from '@/shared/ui/task'
import { useNow } from '../game/clock'
import { session } from './session'

export type Way = 'code' | 'password' | 'register' | 'reset'

const resendAfterMs = 60_000

/** The state of the sign-in form, for each of the ways in. */
export function useSignIn() {
  const { busy, failure, run } = useTask()
  const way = ref<Way>('code')
  const form = reactive({ contact: '', code: '', password: '', name: '' })
  /** The key of a message that says what to do next. */
  const advice = ref('')
  const now = useNow()
  const resendAtMs = ref(0)

  const contact = () => ({ [form.contact.includes('@') ? 'email' : 'phone']: form.contact.trim() })

  function choose(chosen: Way, nextAdvice = '') {
    way.value = chosen
    advice.value = nextAdvice
    failure.value = undefined
  }

  function send() {
    const { password, name } = form
    const proved = { ...contact(), code: form.code.trim() }
    switch (way.value) {
      case 'code':
        return publicApi.post('/v1/sessions:signIn', { body: proved })
      case 'password':
        return publicApi.post('/v1/sessions:signIn', { body: { ...contact(), password } })
      case 'register':
        return publicApi.post('/v1/sessions:register', { body: { ...proved, name, password } })
      case 'reset':
        return publicApi.post('/v1/sessions:resetPassword', { body: { ...proved, password } })
    }
  }

  const submit = () =>
    run(async () => {
      try {
        session.start(await send())
      } catch (error) {
        // The code is still good, and proves the address for the other way too.
        if (hasReason(error, 'NOT_FOUND')) choose('register', 'signIn.noAccount')
        else if (hasReason(error, 'CONFLICT')) choose('code', 'signIn.hasAccount')
        else throw error
      }
    })

  const sendCode = () =>
    run(async () => {
      const body = { ...contact(), language: language.value, forReset: way.value === 'reset' }
      await publicApi.post('/v1/sessions:sendCode', { body })
      advice.value = 'signIn.sent'
      resendAtMs.value = now.value + resendAfterMs
    })

  const resendInSeconds = computed(() => Math.max(0, Math.ceil((resendAtMs.value - now.value) / 1000)))

  return { way, form, advice, busy, failure, resendInSeconds, choose, submit, sendCode }
}
