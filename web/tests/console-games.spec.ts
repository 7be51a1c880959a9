import type { Locator, Page } from '@playwright/test'
import { expect, expectAccessible, hostileName, test } from './support'

const press = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true }).click()
const prize = (page: Page, number: number) => page.getByRole('region', { name: `Prize ${number}` })
const fact = (page: Page, term: string) => page.locator(`dt:text-is("${term}") + dd`).first()

async function choose(page: Page, select: Locator, text: string) {
  await select.click()
  await select.fill(text)
  await page.getByRole('option', { name: text }).click()
}

/** Presses a button, and then the one of the same name in the dialog that it opens. */
async function pressAndConfirm(page: Page, name: string) {
  await press(page, name)
  await press(page.getByRole('dialog'), name)
  await expect(page.getByRole('dialog')).toBeHidden()
}

test.beforeEach(({ page, seed }) => seed.signInStaff(page, 'OPERATOR'))

test('a flash game is written on its own clock, published and run', async ({ page, server, seed, errors }) => {
  errors.allow(/status of 400/)
  await page.goto('/admin')
  await page.getByRole('link', { name: 'Flash draw' }).click()
  await choose(page, page.getByLabel('Time zone'), 'Asia/Shanghai')
  await page.getByLabel('Start (GMT+8)').fill('2020-01-01T20:00')
  const nextYear = new Date().getFullYear() + 1
  await page.getByLabel('End (GMT+8)').fill(`${nextYear}-06-01T08:00`)
  await press(page, 'Next')
  await press(prize(page, 1), 'New product')
  await page.getByRole('dialog').getByLabel('Name').fill(hostileName)
  await page.getByLabel('Price').fill('19.90')
  await press(page, 'Save')
  await page.getByLabel('Amount').fill('3')
  await page.getByText('All at once').click()
  await expect(fact(page, 'Cost, at most')).toHaveText('59.70')

  await page.reload()
  await press(page, 'Save and review')
  await expect(page.getByLabel('Title')).toBeFocused()
  await expect(page.getByText('This is required.')).toBeVisible()
  await page.getByLabel('Title').fill(hostileName)
  await expect(page.frameLocator('iframe').getByRole('heading', { name: hostileName })).toBeVisible()
  await expectAccessible(page)
  await press(page, 'Save and review')
  await expect(page.getByRole('row', { name: hostileName })).toContainText('All at once')
  await pressAndConfirm(page, 'Publish')
  await expect(page.getByLabel("Players' link", { exact: true })).toHaveValue(`${server.url}/play/1`)
  expect(await server.admin.get('/v1/games/{id}', { path: { id: '1' } })).toMatchObject({
    state: 'RUNNING',
    startTime: '2020-01-01T12:00:00Z',
    endTime: `${nextYear}-06-01T00:00:00Z`,
    prizes: [{ amount: 3, release: 'AT_ONCE' }],
  })

  await (await seed.player()).api.post('/v1/games/{gameId}/draws', { path: { gameId: '1' } })
  await expect(page.getByRole('img', { name: 'Draws: 1. Wins: 1.' })).toBeVisible()
  await press(page, 'Add stock')
  await page.getByLabel('Units to add').fill('10')
  await press(page.getByRole('dialog'), 'Add stock')
  await expect(fact(page, 'Units left')).toHaveText('12')
  await expect(page.getByText('Balanced')).toBeVisible()
  await pressAndConfirm(page, 'Pause')
  await expect(page.getByText('Paused')).toBeVisible()
  await expectAccessible(page)
  await press(page, 'Resume')

  await page.getByRole('link', { name: 'Edit' }).click()
  await expect(page.getByLabel('Start (GMT+8)')).toBeDisabled()
  await page.getByLabel('Description').fill('While stocks last')
  await press(page, 'Save changes')
  await page.getByRole('link', { name: 'Draw log' }).click()
  await expect(page.getByRole('row', { name: hostileName })).toContainText('Won')
  await page.getByRole('link', { name: 'Versions' }).click()
  await expect(page.getByRole('cell', { name: `${hostileName} +10` })).toBeVisible()
  await page.getByRole('button', { name: 'View' }).first().click()
  await expect(fact(page, 'Description')).toHaveText('While stocks last')
})

test("a wheel's odds follow its weights as they are typed", async ({ page, server, seed, errors }) => {
  errors.allow(/status of 400/)
  await server.admin.post('/v1/products', { body: { name: hostileName, price: '100' } })
  await server.admin.post('/v1/products', { body: { name: 'Ten points', kind: 'POINTS', minPoints: 10 } })
  await page.goto('/admin/games/new/wheel')
  await page.getByLabel('Title').fill(hostileName)
  await page.getByLabel(/^Start/).fill('2020-01-01T00:00')
  await press(page, 'Next')
  await choose(page, prize(page, 1).getByRole('combobox'), hostileName)
  await press(page, 'Add a prize')
  await choose(page, prize(page, 2).getByRole('combobox'), 'Ten points')
  await prize(page, 2).getByLabel('Weight').fill('79')
  await page.getByLabel('Weight of no prize').fill('20')
  await expect(page.getByRole('list', { name: 'Odds' }).locator('strong')).toHaveText(['1%', '79%', '20%'])
  await expect(fact(page, '100 spins, by the odds')).toHaveText('100.00')
  await prize(page, 2).getByText('More options').click()
  await prize(page, 2).getByText('Fallback prize').click()
  await prize(page, 2).getByLabel('Guaranteed at spins').pressSequentially('10, 50')
  await press(page, 'Next')
  await page.getByRole('region', { name: 'Daily check-in' }).getByLabel('Points').fill('5')
  await press(page, 'Add an offer')

  await press(page, 'Save and review')
  await expect(prize(page, 2).getByRole('alert')).toContainText('A fallback prize can have no limit')
  await expectAccessible(page)
  await prize(page, 2).getByLabel('Amount', { exact: true }).fill('')
  await press(page, 'Save and review')
  await pressAndConfirm(page, 'Publish')
  const game = await server.admin.get('/v1/games/{id}', { path: { id: '1' } })
  expect(game).toMatchObject({
    state: 'RUNNING',
    prizes: [{ odds: 0.01 }, { odds: 0.79, fallback: true, totalAmount: 0, guaranteedAtDraws: [10, 50] }],
    wheel: { missWeight: 20, checkIn: { points: 5 }, offers: [{ points: 100, chances: 1 }] },
  })

  await (await seed.player()).api.post('/v1/games/{gameId}/draws', { path: { gameId: game.id } })
  const picks = page.getByRole('region', { name: 'Expected against observed' })
  await expect(picks.getByRole('row', { name: 'Ten points' })).toContainText('0.8 (79%)')

  await seed.game({ kind: 'LIVE', prizes: [{ product: { name: 'Bicycle' }, amount: 1 }] })
  await page.getByRole('link', { name: 'Home' }).click()
  await expect(page.getByRole('article')).toHaveText([/Live raffle.*Entrants0/, /Prize wheel.*Draws1/])
  await page.getByRole('link', { name: `“${hostileName}” has nobody on its roster` }).click()
  await expect(page).toHaveURL('/admin/games/2/roster')
})

test('a live raffle is published, rehearsed and ended from a phone', async ({ page, server, seed }) => {
  await server.admin.post('/v1/products', { body: { name: hostileName } })
  await page.setViewportSize({ width: 390, height: 844 })
  await page.goto('/admin/games/new/live')
  await page.getByLabel('Title').fill(hostileName)
  await press(page, 'Next')
  await choose(page, prize(page, 1).getByRole('combobox'), hostileName)
  await page.getByLabel('Amount').fill('2')
  await page.getByLabel('Only for these groups').fill('Sales')
  await press(page, 'Save and review')
  await expect(page.getByRole('row', { name: hostileName })).toContainText('Sales')
  await seed.upload('/v1/games/1/entrants:import', 'id,name,group\n1,Mei,Sales\n2,Lei,Sales\n')
  await pressAndConfirm(page, 'Publish')

  const links = await server.admin.get('/v1/games/{gameId}/links', { path: { gameId: '1' } })
  await expect(page.getByLabel('Joining link', { exact: true })).toHaveValue(links.joinUrl)
  await expect(fact(page, 'Entrants')).toHaveText('2')
  await expectAccessible(page)
  const saving = page.waitForEvent('download')
  await press(page, 'Download proof')
  expect((await saving).suggestedFilename()).toMatch(/\.json$/)

  await press(page, 'More')
  await page.getByRole('menuitem', { name: 'End game' }).click()
  await press(page.getByRole('dialog'), 'End game')
  await expect(page.getByText('Ended', { exact: true })).toBeVisible()

  await press(page, 'More')
  await page.getByRole('menuitem', { name: 'Rehearse' }).click()
  await press(page, 'Create draft')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${hostileName} (rehearsal)`)
  await pressAndConfirm(page, 'Publish')
  await expect(fact(page, 'Entrants')).toHaveText('2')

  await press(page, 'Menu')
  await page.getByRole('link', { name: 'Games' }).click()
  await expect(page.locator('tbody tr')).toHaveText([/Running\s*Rehearsal/, /Ended/])
  await expectAccessible(page)
})
