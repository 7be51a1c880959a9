import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { newRequestId } from '../src/shared/api/client'
import { retry } from '../src/shared/api/retry'
import { hostileName, type Seed } from './support'

export const address = { recipient: hostileName, phone: '13800138000', text: '88 Osmanthus Lane, Hangzhou' }

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
export const row = (page: Page, text: string | RegExp) => page.getByRole('row').filter({ hasText: text })
export const rowButton = (page: Page, text: string | RegExp, name: string) =>
  row(page, text).getByRole('button', { name, exact: true })
export const dialog = (page: Page) => page.getByRole('dialog')

/** Presses a dialog's button, and waits until it has closed. */
export async function confirm(page: Page, name: string) {
  await dialog(page).getByRole('button', { name, exact: true }).click()
  await dialog(page).waitFor({ state: 'hidden' })
}

export async function pick(page: Page, label: string, option: string | RegExp) {
  await page
    .locator('.el-select', { has: page.getByRole('combobox', { name: label }) })
    .last()
    .click()
  await page.getByRole('option', { name: option }).click()
}

export const chooseFile = (page: Page, content: string | Buffer) =>
  dialog(page)
    .locator('[type=file]')
    .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from(content) })

/** Saves the CSV file that a button offers, and returns its lines. */
export async function saveCsv(page: Page, name: string) {
  const download = page.waitForEvent('download')
  await button(page, name).click()
  await page.getByRole('menuitem', { name: 'CSV' }).click()
  return (await readFile(await (await download).path(), 'utf8')).trim().split(/\r?\n/)
}

/** Publishes a flash game in which each of these players wins a mug. */
export async function mugsWonBy(seed: Seed, ...externalIds: string[]) {
  const game = await seed.game({
    kind: 'FLASH',
    prizes: [{ product: { name: `Mug ${hostileName}` }, amount: 10, release: 'AT_ONCE' }],
  })
  const wins = []
  for (const externalId of externalIds) {
    const { api } = await seed.player(externalId)
    const body = { requestId: newRequestId() }
    const { hit } = await retry(() => api.post('/v1/games/{gameId}/draws', { path: { gameId: game.id }, body }))
    const path = { hitId: hit!.id }
    wins.push({
      ...path,
      delivery: () => retry(() => api.get('/v1/me/deliveries/{hitId}', { path })),
      claim: () => retry(() => api.post('/v1/hits/{hitId}:claim', { path, body: { address } })),
    })
  }
  return { game, wins }
}
