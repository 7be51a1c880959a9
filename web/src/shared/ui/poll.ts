import { useEventListener } from '@vueuse/core'
import { onScopeDispose } from 'vue'

/**
 * Calls a function about every so often while the page is in view, and whenever it comes back into view.
 * The pauses vary, so that a crowd that arrived together does not ask together. A failure waits for the next turn.
 */
export function usePoll(everyMs: number, ask: () => Promise<unknown> | false) {
  let timer: number
  const schedule = () => (timer = window.setTimeout(turn, everyMs * (0.5 + Math.random())))

  function turn() {
    clearTimeout(timer)
    schedule()
    if (!document.hidden) Promise.resolve(ask()).catch(() => {})
  }

  schedule()
  useEventListener(document, 'visibilitychange', turn)
  onScopeDispose(() => clearTimeout(timer))
}
