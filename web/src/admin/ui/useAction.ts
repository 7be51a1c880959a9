import { ElMessage } from 'element-plus'
import { ref } from 'vue'
import { useExplanation } from './useExplanation'

/** Runs the calls behind buttons, and shows how each went. */
export function useAction() {
  const explain = useExplanation()
  const busy = ref(false)

  /** Tells whether the call worked. */
  async function run(call: () => Promise<unknown>, doneText?: string): Promise<boolean> {
    busy.value = true
    try {
      await call()
      if (doneText) ElMessage.success(doneText)
      return true
    } catch (error) {
      const { summary, detail } = explain(error)
      ElMessage.error({ message: `${summary} ${detail}`, duration: 10_000, showClose: true })
      return false
    } finally {
      busy.value = false
    }
  }

  return { busy, run }
}
