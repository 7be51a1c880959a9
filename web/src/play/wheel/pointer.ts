import { onUnmounted, ref } from 'vue'
import { sleep } from '@/shared/api'
import { type Answer, isSpent } from '../game/seat'
import type { Cell } from './layout'

const fastStepMs = 80
const slowestStepMs = 340
const fewestFastSteps = 8
const brakingSteps = 8
const restMs = 500
// On a wheel with very many prizes, the pointer skips ahead rather than keep the player waiting.
const longestRun = 16

/** The light that runs around the cells. It only ever shows what the server has decided. */
export function usePointer(cells: () => Cell[]) {
  /** The key of the lit cell. */
  const lit = ref<string>()
  let at = -1
  let gone = false
  onUnmounted(() => (gone = true))

  async function step(ms: number) {
    at = (at + 1) % cells().length
    lit.value = cells()[at]?.key
    await sleep(ms)
  }

  async function brakeTowards(target: number) {
    const count = cells().length
    const steps = brakingSteps + ((((target - at - brakingSteps) % count) + count) % count)
    const run = Math.min(steps, longestRun)
    at += steps - run
    for (let left = run - 1; left >= 0; left--) {
      await step(fastStepMs + (slowestStepMs - fastStepMs) * Math.max(0, 1 - left / brakingSteps) ** 2)
    }
  }

  async function perform(pending: Promise<Answer>) {
    const moving = !matchMedia('(prefers-reduced-motion: reduce)').matches
    let waiting = true
    const settled = pending.catch(() => undefined).finally(() => (waiting = false))
    lit.value = undefined
    for (let steps = 0; moving && !gone && (waiting || steps < fewestFastSteps); steps++) await step(fastStepMs)

    // After a refusal or a failure, and after a miss on a wheel with no cell for it, the light goes out.
    const answer = await settled
    const target = () =>
      answer && isSpent(answer) ? cells().findIndex(({ prize }) => prize?.id === answer.hit?.prizeId) : -1
    if (moving && target() >= 0) await brakeTowards(target())
    lit.value = cells()[target()]?.key // An edit to the game may have moved the cells meanwhile.
    await sleep(restMs)
  }

  return { lit, perform }
}
