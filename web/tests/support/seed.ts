import type { Page } from '@playwright/test'
import type { Input, Schemas } from '../../src/shared/api/types'
import type { Server } from './server'

/** A name that would run a script if any page took it for markup. */
export const hostileName = '<img src=x onerror=alert(1)>'

export const staffPassword = 'correct horse battery'

/** A prize, which may bring a new product in place of a productId. */
export type PrizePlan = Input<Schemas['Prize']> & { product?: Input<Schemas['Product']> }
export type GamePlan = Omit<Input<Schemas['Game']>, 'prizes'> & { prizes: PrizePlan[] }

/** An RFC 3339 time, some seconds from now. */
export const inSeconds = (seconds: number) => new Date(Date.now() + seconds * 1000).toISOString()

export type Seed = ReturnType<typeof createSeed>

/** Makes a test's data through the API. */
export function createSeed({ admin, adminKey, as, url }: Server) {
  /** Creates a draft with its products. A flash game or a wheel runs for a day from now, unless the plan differs. */
  async function draft(plan: GamePlan) {
    const prizes = []
    for (const { product, ...prize } of plan.prizes) {
      prizes.push(product ? { ...prize, productId: (await admin.post('/v1/products', { body: product })).id } : prize)
    }
    const times =
      plan.kind === 'LIVE' ? {} : { timeZone: 'Asia/Shanghai', startTime: inSeconds(0), endTime: inSeconds(86_400) }
    return admin.post('/v1/games', { body: { title: hostileName, ...times, ...plan, prizes } })
  }

  /** Creates a staff account, and returns a session of it. */
  async function staff(role: Schemas['Role'] = 'ADMIN', email = `${role.toLowerCase()}@example.com`) {
    await admin.post('/v1/staff', { body: { email, name: hostileName, role, password: staffPassword } })
    return admin.post('/v1/staff:signIn', { body: { email, password: staffPassword } })
  }

  return {
    draft,
    staff,

    /** Creates a game and publishes it. */
    game: async (plan: GamePlan) => admin.post('/v1/games/{id}:publish', { path: { id: (await draft(plan)).id } }),

    /** Signs a player in as a company's backend would. Their `api` holds their access token. */
    async player(externalId = 'u-1', fields: Input<Schemas['SignInPlayersRequest.Player']> = {}) {
      const body = { players: [{ externalId, name: hostileName, ...fields }] }
      const player = (await admin.post('/v1/players:signIn', { body })).players[0]!
      return { ...player, api: as(player.accessToken) }
    },

    /** Sends a file, such as a roster or coupon codes, to an upload's path. */
    async upload(path: string, file: string | Blob): Promise<unknown> {
      const response = await fetch(url + path, {
        method: 'POST',
        headers: { Authorization: `Bearer ${adminKey}` },
        body: file,
      })
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`)
      return response.json()
    },

    /** Signs a new member of staff in, for the pages that this page's browser opens next. */
    async signInStaff(page: Page, role?: Schemas['Role']) {
      const session = await staff(role)
      await page.goto('/healthz')
      await page.evaluate((stored) => localStorage.setItem('flashdraw.staff', stored), JSON.stringify(session))
      return session
    },
  }
}
