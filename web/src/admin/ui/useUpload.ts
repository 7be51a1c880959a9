import { onScopeDispose, ref } from 'vue'
import { upload } from '@/shared/api'
import { api } from '../api/staff'

/** Sends files, and gives up on them when the component goes. */
export function useUpload<Answer>() {
  /** From 0 to 1 while a file is on its way. */
  const progress = ref<number>()
  const leaving = new AbortController()
  onScopeDispose(() => leaving.abort())

  async function send(path: string, file: File, query?: Record<string, string | boolean>) {
    progress.value = 0
    try {
      const onProgress = (share: number) => (progress.value = share)
      return await upload<Answer>(api, path, file, { query, onProgress, signal: leaving.signal })
    } finally {
      progress.value = undefined
    }
  }

  return { progress, send }
}
