import { ref, watch } from 'vue'
import { retry } from '@/shared/api'
import { createSession, takeFromFragment } from '@/shared/session'

export const session = createSession('player')

/** Whether the sign-in dialog is open. */
export const signInAsked = ref(false)

/** True while the access token from a company's app is being checked. */
export const arriving = ref(false)

/** Whether that access token was of no use. */
export const turnedAway = ref(false)

watch(session.expired, (expired) => (signInAsked.value ||= expired))
watch(session.me, (me) => {
  if (me) signInAsked.value = turnedAway.value = false
})

/** Signs in a player who comes with #accessToken=… in the address. */
export async function arrive() {
  const token = takeFromFragment('accessToken')
  if (!token) return
  arriving.value = true
  try {
    await retry(() => session.adopt(token))
  } catch {
    signInAsked.value = turnedAway.value = true
  } finally {
    arriving.value = false
  }
}
