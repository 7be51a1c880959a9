import { ApiError } from './error'

const firstPauseMs = 500
const longestPauseMs = 8000
// Longer than the gateway and nginx take to give up on a draw by themselves.
const patienceMs = 10_000

/** The pause after some failures in a row: what the server asked for, plus a random share of a span that doubles. */
export function pauseMs(failures: number, retryAfterMs = 0): number {
  return retryAfterMs + Math.random() * Math.min(firstPauseMs * 2 ** (failures - 1), longestPauseMs)
}

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

interface Retries {
  attempts?: number
  signal?: AbortSignal
  onRetry?: (error: ApiError) => void
}

/** Repeats a call that is safe to repeat, for as long as its failure is transient. */
export async function retry<T>(
  call: (timeout: AbortSignal) => Promise<T>,
  { attempts = 6, signal, onRetry }: Retries = {},
): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await call(AbortSignal.timeout(patienceMs))
    } catch (error) {
      if (!(error instanceof ApiError && error.transient) || failures >= attempts) throw error
      onRetry?.(error)
      await sleep(pauseMs(failures, error.retryAfterMs))
      if (signal?.aborted) throw error
    }
  }
}
