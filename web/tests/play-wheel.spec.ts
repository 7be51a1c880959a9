import type { Page } from '@playwright/test'
import type { Schemas } from '../src/shared/api/types'
import { arrive, button, drawsUrl, phone, sentRequestIds, status, wheel } from './play-support'
import { expect, expectAccessible, hostileName, type PrizePlan, test } from './support'

test.use(phone)

const lit = (page: Page) => page.getByRole('group', { name: 'Lucky wheel' }).locator('[aria-current=true]')
const prize = (name: string, fields: Partial<PrizePlan> = {}): PrizePlan => ({
  product: { name },
  weight: 0,
  ...fields,
})
const sureMug = [prize('Pen'), prize('Cap'), prize('Mug', { weight: 1 }), prize('Bag')]

async function expectStopOn(page: Page, name: string) {
  await expect(page.getByRole('dialog', { name: 'You won!' })).toContainText(name, { timeout: 20_000 })
  await expect(lit(page)).toHaveText(name)
  await page.keyboard.press('Escape')
}

test('five taps during a spin make one draw, and an answer 6 s late still stops on its prize', async ({
  page,
  seed,
}) => {
  const { spent } = await arrive(page, seed, wheel(sureMug))
  const ids = sentRequestIds(page)
  await page.route(drawsUrl, async (route) => {
    const response = await route.fetch()
    await page.waitForTimeout(6000)
    await route.fulfill({ response })
  })

  await button(page, 'Spin').click()
  for (let tap = 1; tap < 5; tap++) await button(page, 'Spin').click({ force: true })

  await expectStopOn(page, 'Mug')
  expect(ids).toHaveLength(1)
  expect(await spent()).toBe(1)
})

test.describe('with reduced motion', () => {
  test.use({ reducedMotion: 'reduce' })

  test('a lost answer costs no second chance, even after a reload on the last one', async ({ page, seed, errors }) => {
    const { spent } = await arrive(page, seed, wheel(sureMug, { freeDrawsPerDay: 1 }))
    const ids = sentRequestIds(page)
    errors.allow(/ERR_CONNECTION_RESET/)
    await page.route(drawsUrl, (route) => route.fetch().then(() => route.abort('connectionreset')))

    await button(page, 'Spin').click()
    await expect(status(page)).toContainText("We're asking again")
    await page.goto('/healthz')
    await page.unrouteAll({ behavior: 'ignoreErrors' })
    await page.goBack()

    await expectStopOn(page, 'Mug')
    expect(new Set(ids).size).toBe(1)
    expect(await spent()).toBe(1)
    await expect(status(page)).toContainText('no draws left')
  })

  test('with ids out of order, the pointer stops on the prize in the answer, and on none after a miss', async ({
    page,
    seed,
    server,
  }) => {
    // The ladder gives Cap and then Bag. The third spin picks the locked prize, which is a miss.
    const prizes = [
      prize('Cap', { guaranteedAtDraws: [1] }),
      prize('Car', { weight: 1, unlockAfterDailyDraws: 9 }),
      prize('Bag', { guaranteedAtDraws: [2] }),
    ]
    const { game } = await arrive(page, seed, wheel(prizes))
    const [cap, car, bag] = game.prizes as [Schemas['Prize'], Schemas['Prize'], Schemas['Prize']]
    await server.admin.patch('/v1/games/{id}', { path: { id: game.id }, body: { prizes: [bag, cap, car] } })
    await page.reload()

    for (const name of ['Cap', 'Bag']) {
      await button(page, 'Spin').click()
      await expectStopOn(page, name)
    }
    await button(page, 'Spin').click()
    await expect(page.getByRole('dialog', { name: 'Not this time' })).toBeVisible()
    await expect(lit(page)).toHaveCount(0)
  })

  test('a check-in pays for an offer, and spins open a lock and climb the ladder', async ({ page, seed }) => {
    const prizes = [prize(hostileName, { unlockAfterDailyDraws: 1, guaranteedAtDraws: [2] })]
    await arrive(
      page,
      seed,
      wheel(prizes, { missWeight: 1, checkIn: { points: 30 }, offers: [{ points: 20, chances: 2, stock: 1 }] }),
    )
    const wallet = page.getByRole('region', { name: 'Your points and spins' })
    await expect(wallet).toContainText('You need 20 more')
    await expect(button(page, 'Spin')).toBeDisabled()

    await button(page, 'Check in').click()
    await button(page, 'Exchange').click()
    await page.getByRole('dialog').getByRole('button', { name: 'Exchange' }).click()
    await expect(wallet.getByRole('definition')).toHaveText(['10', '2', '0'])
    await expect(wallet).toContainText(/Done today.*Sold out/)
    await expect(page.getByText('Locked until you spin once more today')).toHaveCount(1)
    await expectAccessible(page)

    await button(page, 'Spin').press('Space')
    await expect(page.getByRole('dialog', { name: 'Not this time' })).toBeVisible()
    await expect(lit(page)).toHaveText('No prize')
    await page.keyboard.press('Escape')
    await expect(page.getByText('On spin 2 · 1 to go')).toBeVisible()
    await expect(page.getByText('Locked until')).toHaveCount(0)

    await page.keyboard.press('Space') // The focus is back on the button.
    await expectStopOn(page, hostileName)
  })
})

test('the preview lays out any number of prizes without overlap, and calls no API', async ({ page }) => {
  const calls: string[] = []
  page.on('request', (request) => request.url().includes('/v1/') && calls.push(request.url()))
  await page.goto('/play/preview')
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
  const grid = page.getByRole('group', { name: 'Lucky wheel' })

  for (const count of [1, 2, 7, 8, 9, 11, 13, 15, 16, 30]) {
    const prizes = Array.from({ length: count }, (_, index) => ({ name: `${index + 1} of ${count}`, weight: 1 }))
    const message = { type: 'flashdraw:preview', game: { kind: 'WHEEL', prizes, wheel: { missWeight: 1 } } }
    await page.evaluate((sent) => postMessage(sent, location.origin), message)
    await expect(grid).toContainText(`1 of ${count}`)

    expect(new Set(await grid.getByText(/ of /).allTextContents()).size).toBe(count)
    const boxes = await grid.evaluate(({ children }) => [...children].map((cell) => cell.getBoundingClientRect()))
    const overlaps = boxes.filter((a, i) =>
      boxes.slice(i + 1).some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
    )
    expect(overlaps, `${count} prizes`).toEqual([])
    expect(Math.max(...boxes.map(({ right }) => right))).toBeLessThan(phone.viewport.width)
  }
  expect(calls).toEqual([])
})
