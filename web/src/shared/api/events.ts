import { createParser } from 'eventsource-parser'
import { answered, type Api } from './client'
import { ApiError } from './error'
import { pauseMs, sleep } from './retry'
import type { AnyOptions, Event, Options, Route } from './types'

// The gateway sends a heartbeat every 5 seconds, so a longer silence is a dead connection.
const silenceMs = 15_000

interface Listener<E> {
  signal: AbortSignal
  onEvent: (event: E) => void
  /** Called whenever the connection is lost. The next event shows that it is back. */
  onLost?: () => void
}

/**
 * Follows a route's server-sent events until the signal aborts, and reconnects by itself.
 * It rejects only when the server refuses for good. EventSource could carry no credential.
 */
export async function follow<R extends Route<'get'>>(
  api: Api,
  route: R,
  options: Options<'get', R> & Listener<Event<R>>,
) {
  let failures = 0
  const onData = (data: string) => {
    failures = 0
    options.onEvent(JSON.parse(data) as Event<R>)
  }
  while (!options.signal.aborted) {
    try {
      await listen(api, route, options, onData)
    } catch (error) {
      const lost = error instanceof ApiError ? error.transient : error instanceof DOMException
      if (!lost) throw error
    }
    if (options.signal.aborted) return
    options.onLost?.()
    await sleep(pauseMs(++failures))
  }
}

async function listen(api: Api, route: string, options: AnyOptions, onData: (data: string) => void) {
  const connection = new AbortController()
  const close = () => connection.abort()
  options.signal?.addEventListener('abort', close, { signal: connection.signal })
  let watchdog = setTimeout(close, silenceMs)
  try {
    const response = await api.send('get', route, { ...options, signal: connection.signal })
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader()
    const parser = createParser({ onEvent: ({ data }) => onData(data) })
    for (;;) {
      const { done, value } = await answered(reader.read())
      if (done) return
      clearTimeout(watchdog)
      watchdog = setTimeout(close, silenceMs)
      parser.feed(value)
    }
  } finally {
    clearTimeout(watchdog)
    close()
  }
}
