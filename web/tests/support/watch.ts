import type { BrowserContext } from '@playwright/test'

/** Gathers what no page may do. Chromium reports a breach of the content security policy as a console error. */
export function watch(context: BrowserContext, origin: string) {
  const faults: string[] = []
  const allowed: RegExp[] = []
  context.on('weberror', (error) => faults.push(`uncaught: ${error.error().stack}`))
  context.on('console', (message) => {
    const { url } = message.location()
    // The browser asks for an icon by itself where a test opens something that is no page.
    if (message.type() === 'error' && !url.endsWith('/favicon.ico')) faults.push(`console: ${message.text()} ${url}`)
  })
  context.on('request', (request) => {
    const url = new URL(request.url())
    if (url.protocol !== 'data:' && url.origin !== origin) faults.push(`outside request: ${url.href}`)
    if (url.pathname.endsWith('/x')) faults.push('a name was taken for markup')
  })
  return {
    /** Lets console errors pass that a test brings about. Chromium logs one for each refused call: /status of 409/. */
    allow: (...patterns: RegExp[]) => void allowed.push(...patterns),
    faults: () => faults.filter((fault) => !allowed.some((pattern) => pattern.test(fault))),
  }
}
