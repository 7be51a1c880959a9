import { useLocalStorage } from '@vueuse/core'
import { newRequestId } from '@/shared/api'

const open = useLocalStorage<Record<string, string>>(
  'flashdraw.requestIds',
  {},
  { flush: 'sync', writeDefaults: false },
)

/**
 * The id of one thing that a player is doing, such as their draw in a game. It is stored before it is
 * sent and kept until it is closed, so that after a timeout, a reload or a crash the same thing is asked for.
 */
export function requestIdOf(...what: (string | undefined)[]) {
  const key = what.join('/')
  return {
    isOpen: () => key in open.value,
    take: () => (open.value[key] ??= newRequestId()),
    close: () => void delete open.value[key],
  }
}
