import { hasReason, noAnswer, refusalOf } from './error'
import type { Answer, AnyOptions, Arguments, Method, Route } from './types'

/** Where a client gets its access token. */
export interface Credentials {
  token(): string | undefined
  /** Replaces a token that was refused, and tells whether that worked. */
  renew(refused: string): Promise<boolean>
}

export interface Call {
  method: string
  headers: Record<string, string>
  body?: string
  signal?: AbortSignal
}

export type Transport = (url: string, call: Call) => Promise<Response>

export type Api = ReturnType<typeof createApi>

/** Makes a typed client. Its calls return the answer, or throw an ApiError. */
export function createApi(credentials?: Credentials, origin = '') {
  async function send(method: Method, route: string, options: AnyOptions = {}, transport: Transport = fetch) {
    const attempt = async (token?: string) => {
      const call: Call = { method: method.toUpperCase(), headers: {}, signal: options.signal }
      if (token) call.headers.Authorization = `Bearer ${token}`
      if (method !== 'get' && method !== 'delete') call.body = JSON.stringify(options.body ?? {})
      const response = await answered(transport(origin + urlOf(route, options), call), options.signal)
      if (!response.ok) throw await refusalOf(response)
      options.onHeaders?.(response.headers)
      return response
    }
    const token = credentials?.token()
    try {
      return await attempt(token)
    } catch (error) {
      const renewed =
        token && hasReason(error, 'ACCESS_TOKEN_EXPIRED', 'UNAUTHENTICATED') && (await credentials?.renew(token))
      if (!renewed) throw error
      return attempt(credentials?.token())
    }
  }

  const caller =
    <M extends Method>(method: M) =>
    async <R extends Route<M>>(route: R, ...args: Arguments<M, R>): Promise<Answer<M, R>> => {
      const options = args[0] as AnyOptions | undefined
      const response = await send(method, route, options)
      return (await answered(response.json(), options?.signal)) as Answer<M, R>
    }

  return {
    get: caller('get'),
    post: caller('post'),
    put: caller('put'),
    patch: caller('patch'),
    delete: caller('delete'),
    /** Makes a call and leaves its answer unread, for files and events. */
    send,
  }
}

/** The client without a credential. Its reads come from the gateway's cache. */
export const publicApi = createApi()

/** Makes an id for a call that must take effect once. Unlike randomUUID, this works on plain HTTP too. */
export const newRequestId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('')

/** Turns a broken connection or a timeout into an ApiError. A caller who aborts gets their own reason back. */
export async function answered<T>(pending: Promise<T>, signal?: AbortSignal): Promise<T> {
  try {
    return await pending
  } catch (error) {
    const timedOut = signal?.reason instanceof DOMException && signal.reason.name === 'TimeoutError'
    throw signal?.aborted && !timedOut ? error : noAnswer()
  }
}

function urlOf(route: string, { path = {}, query = {} }: AnyOptions): string {
  const search = new URLSearchParams()
  for (const [name, values] of Object.entries(query)) {
    for (const value of [values].flat()) {
      if (value !== undefined && value !== '') search.append(name, String(value))
    }
  }
  const filled = route.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(path[name] ?? ''))
  return `${filled}?${search.toString()}`.replace(/\?$/, '')
}
