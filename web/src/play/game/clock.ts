import { useIntervalFn } from '@vueuse/core'
import { ref } from 'vue'

let aheadMs = 0

/**
 * Notes the time in an answer that has just come. The server's clock is past it by now,
 * so a countdown may end late by the answer's journey, but never early.
 */
export function noteServerTime(time: string | undefined) {
  if (time) aheadMs = Date.parse(time) - Date.now()
}

/** Notes a Date header. It runs up to two seconds behind, so it only corrects a clock that it proves wrong. */
export function noteServerSecond(date: string | null) {
  const lagMs = Date.now() + aheadMs - Date.parse(date ?? '')
  if (date && (lagMs < 0 || lagMs > 3000)) noteServerTime(date)
}

/** The server's time in milliseconds, whatever the phone's own clock says. */
export function useNow() {
  const now = ref(Date.now() + aheadMs)
  useIntervalFn(() => (now.value = Date.now() + aheadMs), 50) // In a rush, the first taps win.
  return now
}
