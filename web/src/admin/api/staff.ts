import { until } from '@vueuse/core'
import { computed } from 'vue'
import { hasReason, type Api, type Schemas } from '@/shared/api'
import { createSession } from '@/shared/session'

/** Each may do all that those before it may. */
const staffRoles = ['CLERK', 'OPERATOR', 'ADMIN'] as const
export type StaffRole = (typeof staffRoles)[number]

export const session = createSession('staff')

/** Who is at work. It outlasts their session, so that the page stays as it is while they sign in again. */
export const me = computed<Schemas['Me'] | undefined>((before) => session.me.value ?? before)

export const may = (role: StaffRole) =>
  staffRoles.findIndex((each) => each === me.value?.role) >= staffRoles.indexOf(role)

/** Holds a call while its caller is signed out, and makes it again if that is why it was refused. */
async function withSignIn(call: () => unknown): Promise<unknown> {
  const callerId = me.value?.id
  for (;;) {
    await until(() => session.me.value?.id).toBe(callerId)
    try {
      return await call()
    } catch (error) {
      const signedOut = !session.me.value && hasReason(error, 'UNAUTHENTICATED', 'ACCESS_TOKEN_EXPIRED')
      if (!signedOut || !callerId) throw error
    }
  }
}

// A proxy keeps a method's generic signature, which a wrapping function would lose.
const resuming = <Method extends CallableFunction>(method: Method) =>
  new Proxy(method, { apply: (...call) => withSignIn(() => Reflect.apply(...call)) })

/** The console's client. */
export const api: Api = {
  get: resuming(session.api.get),
  post: resuming(session.api.post),
  put: resuming(session.api.put),
  patch: resuming(session.api.patch),
  delete: resuming(session.api.delete),
  send: resuming(session.api.send),
}

/** Loads the console afresh, so that nothing of this person's is left in memory. */
export async function signOut() {
  await session.signOut().finally(() => location.assign('/admin/sign-in'))
}
