import { answered, type Api, type Transport } from './client'
import type { AnyOptions, Arguments, Route } from './types'

interface UploadOptions extends Omit<AnyOptions, 'body'> {
  /** Gets the share of the file that has been sent, from 0 to 1. */
  onProgress?: (share: number) => void
}

/** Sends a file as the body of a POST. The OpenAPI file lacks these routes, so the caller names the answer's type. */
export async function upload<T>(api: Api, route: string, file: Blob, options: UploadOptions = {}): Promise<T> {
  const response = await api.send('post', route, options, withProgress(file, options.onProgress))
  return (await response.json()) as T
}

/** Saves what a route sends, under the name that the server gives it. A plain link could carry no credential. */
export async function download<R extends Route<'get'>>(api: Api, route: R, ...args: Arguments<'get', R>) {
  const options = args[0] as AnyOptions | undefined
  const response = await api.send('get', route, options)
  const link = document.createElement('a')
  link.href = URL.createObjectURL(await answered(response.blob(), options?.signal))
  link.download = /filename="?([^";]+)/.exec(response.headers.get('Content-Disposition') ?? '')?.[1] ?? ''
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000) // The browser reads it after the click has returned.
}

// fetch reports no progress of what it sends.
function withProgress(file: Blob, onProgress?: (share: number) => void): Transport {
  return (url, { method, headers, signal }) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted()
      const request = new XMLHttpRequest()
      request.open(method, url)
      for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value)
      request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total)
      request.onload = () => {
        const retryAfter = request.getResponseHeader('Retry-After') ?? ''
        resolve(new Response(request.responseText, { status: request.status, headers: { 'Retry-After': retryAfter } }))
      }
      request.onerror = request.onabort = () => reject(new DOMException('the upload broke off', 'AbortError'))
      signal?.addEventListener('abort', () => request.abort())
      request.send(file)
    })
}
