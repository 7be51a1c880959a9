import { ref, shallowRef } from 'vue'
import { retry } from '../api'
import { useTask } from './task'

type Fetch<T> = (pageToken: string, signal: AbortSignal) => Promise<[items: T[], nextPageToken: string]>

/** Loads the first page of a list at once, and each further one when it is asked for. */
export function usePages<T>(fetchPage: Fetch<T>) {
  const { failure, run } = useTask()
  const items = shallowRef<T[]>()
  const next = ref('')

  const load = (pageToken: string) =>
    run(async () => {
      const [page, nextPageToken] = await retry((signal) => fetchPage(pageToken, signal), { attempts: 3 })
      items.value = pageToken ? [...(items.value ?? []), ...page] : page
      next.value = nextPageToken
    })

  void load('')
  return { items, next, failure, loadNext: () => load(next.value), reload: () => load('') }
}
