import type { Page } from '@playwright/test'
import { expect, type GamePlan, hostileName, type PrizePlan, type Seed } from './support'

export const phone = { viewport: { width: 390, height: 844 } }

export const drawsUrl = '**/v1/games/*/draws'

export const flash = (plan: Partial<GamePlan> = {}): GamePlan => ({
  kind: 'FLASH',
  prizes: [{ product: { name: hostileName }, amount: 5, release: 'AT_ONCE' }],
  rules: [{ maxDraws: 3, maxWins: 1 }],
  ...plan,
})

export const wheel = (prizes: PrizePlan[], settings: GamePlan['wheel'] = { freeDrawsPerDay: 3 }): GamePlan => ({
  kind: 'WHEEL',
  prizes,
  wheel: settings,
})

/** Publishes a game, and opens it as a player who comes from a company's app. */
export async function arrive(page: Page, seed: Seed, plan: GamePlan) {
  const [game, player] = [await seed.game(plan), await seed.player()]
  await page.goto(`/play/${game.id}#accessToken=${player.accessToken}`)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(game.title)
  const path = { gameId: game.id }
  return { game, player, path, spent: async () => (await player.api.get('/v1/games/{gameId}/me', { path })).draws }
}

/** Gathers the requestId of each draw that the page sends. */
export function sentRequestIds(page: Page): string[] {
  const ids: string[] = []
  page.on('request', (request) => {
    if (request.url().endsWith('/draws')) ids.push((request.postDataJSON() as { requestId: string }).requestId)
  })
  return ids
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
export const envelope = (page: Page) => button(page, 'Open the red envelope')
export const status = (page: Page) => page.getByRole('status').first()
