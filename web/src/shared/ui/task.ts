import { ref, shallowRef } from 'vue'

/** Runs one piece of work at a time, and keeps how the last one failed. */
export function useTask() {
  const busy = ref(false)
  const failure = shallowRef<unknown>()

  async function run(work: () => Promise<unknown>) {
    if (busy.value) return
    busy.value = true
    failure.value = undefined
    try {
      await work()
    } catch (error) {
      failure.value = error
    } finally {
      busy.value = false
    }
  }

  return { busy, failure, run }
}
