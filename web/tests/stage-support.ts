import type { Page } from '@playwright/test'
import { expect, type GamePlan, type Seed, type Server } from './support'

export const hall = { width: 1920, height: 1080 }
export const phone = { width: 390, height: 844 }

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
export const winners = (page: Page) => page.getByRole('list', { name: 'Winners' }).getByRole('listitem')
export const drum = (page: Page) => page.getByRole('img', { name: 'Drawing…' })

/** Rows of a roster with the columns id, name and group. */
export const guests = (count: number, group = 'Guests') =>
  Array.from({ length: count }, (_, index) => `${group}-${1000 + index},${group} ${index + 1},${group}`)

/** Publishes a live game with a roster. */
export async function liveGame(seed: Seed, server: Server, plan: Omit<GamePlan, 'kind'>, roster: string[]) {
  const { id: gameId, prizes } = await seed.game({ kind: 'LIVE', ...plan })
  const path = { gameId }
  if (roster.length) await seed.upload(`/v1/games/${gameId}/entrants:import`, ['id,name,group', ...roster].join('\n'))
  return {
    path,
    prizeIds: prizes.map(({ id }) => id),
    links: await server.admin.get('/v1/games/{gameId}/links', { path }),
    /** The rounds that the server holds, oldest first. */
    rounds: async () => (await server.admin.get('/v1/games/{gameId}/rounds', { path })).rounds.reverse(),
  }
}

/** Signs an operator in, and opens the stage with its controls. */
export async function host(page: Page, seed: Seed, { gameId }: { gameId: string }) {
  await seed.signInStaff(page, 'OPERATOR')
  await page.goto(`/stage/${gameId}`)
}

/** Presses a key once the main button offers a step. */
export async function advance(page: Page, step: 'Continue' | 'Start' | 'Stop', key = 'Space') {
  await expect(button(page, step)).toBeEnabled()
  await page.keyboard.press(key)
}

export async function roll(page: Page) {
  await advance(page, 'Start')
  await advance(page, 'Stop')
}
