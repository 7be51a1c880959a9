import { test as base, expect } from '@playwright/test'
import { createSeed, type Seed } from './seed'
import { type Server, startServer } from './server'
import { watch } from './watch'

export { expect }
export { expectAccessible } from './axe'
export { type GamePlan, hostileName, inSeconds, type PrizePlan, type Seed, staffPassword } from './seed'
export type { Server }

interface Fixtures {
  /** The flags of `flashdraw dev`, separated by spaces. Set them with test.use. */
  devFlags: string
  /** The real binary, started for this test alone. */
  server: Server
  seed: Seed
  /** Fails the test on a console error, a breach of the content security policy or a request to an outside host. */
  errors: ReturnType<typeof watch>
}

export const test = base.extend<Fixtures>({
  devFlags: ['--no-demo', { option: true }],
  async server({ devFlags }, use, info) {
    const server = await startServer(devFlags.split(' ').filter(Boolean))
    await use(server)
    await server.stop()
    if (info.status !== info.expectedStatus) await info.attach('server', { body: server.output() })
  },
  baseURL: ({ server }, use) => use(server.url),
  seed: ({ server }, use) => use(createSeed(server)),
  errors: [
    async ({ context, server }, use) => {
      const errors = watch(context, server.url)
      await use(errors)
      expect(errors.faults()).toEqual([])
    },
    { auto: true },
  ],
})
