import { refDebounced } from '@vueuse/core'
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { ApiError, follow, sleep } from '@/shared/api'
import type { GameLink, Stage } from '../game'
import { staff } from '../sessions'

// Feeds end by design now and then. The hall hears only of a break that lasts.
const graceMs = 3000
const restartMs = 2000

/** Follows the server's stage, which is all that a screen shows. */
export function useFeed({ gameId, key }: GameLink) {
  const stage = shallowRef<Stage>()
  const refusal = shallowRef<unknown>()
  const lost = ref(false)
  const lostForLong = refDebounced(lost, graceMs)
  let connection: AbortController | undefined

  async function listen(signal: AbortSignal, onNews: () => void) {
    const onLost = () => {
      lost.value = true
      onNews()
    }
    const onEvent = (event: Stage) => {
      if (signal.aborted) return
      stage.value = event
      lost.value = false
      refusal.value = undefined
      onNews()
    }
    // Nobody stands by a second screen to reload it, so it outlasts a fault of the server too.
    while (!signal.aborted) {
      try {
        await follow(staff.api, '/v1/games/{gameId}/stage:watch', {
          path: { gameId },
          query: { key },
          signal,
          onEvent: (event) => onEvent(event as Stage),
          onLost,
        })
      } catch (error) {
        if (signal.aborted) return
        if (!(error instanceof ApiError && error.status >= 500)) return void (refusal.value = error)
        onLost()
        await sleep(restartMs)
      }
    }
  }

  /**
   * Opens the feed anew, and waits for its first news. A feed starts with the present stage, so this shows the
   * effect of a call at once, and no older event can follow it, as one could follow the call's own answer.
   */
  function catchUp() {
    connection?.abort()
    const { signal } = (connection = new AbortController())
    return new Promise<void>((resolve) => void listen(signal, resolve).then(resolve))
  }

  watch(() => staff.me.value?.id, catchUp, { immediate: true })
  onScopeDispose(() => connection?.abort())
  return { stage, refusal, offline: computed(() => lost.value && lostForLong.value), catchUp }
}
