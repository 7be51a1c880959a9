import { advance, button, drum, guests, hall, liveGame, roll, winners } from './stage-support'
import { expect, test } from './support'

test.use({ viewport: hall })

test('of a large roster a sample rolls, and 150 winners are shown in large type', async ({ page, seed, server }) => {
  const game = await liveGame(seed, server, { prizes: [{ product: { name: 'Mug' }, amount: 150 }] }, guests(100_000))
  const [path, prizeId] = [game.path, game.prizeIds[0]]
  await server.admin.post('/v1/games/{gameId}/stage:show', { path, body: { phase: 'ROLLING', prizeId } })
  await page.clock.install()
  await page.goto(game.links.stageUrl)
  await expect(page.getByRole('main')).toContainText('100,000 in the pool')
  expect(await page.locator('*').count()).toBeLessThan(300)

  const spotlight = drum(page).locator('p')
  await expect(spotlight).toContainText('Guests')
  await expect(spotlight).not.toHaveText(await spotlight.innerText())
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await expect(spotlight).toHaveText('Drawing…')
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0)

  const round = await server.admin.post('/v1/games/{gameId}/rounds', { path, body: { prizeId, requestId: 'all' } })
  const seen = new Set<string>()
  await expect(async () => {
    await page.clock.fastForward(8000)
    for (const name of await winners(page).locator('b').allTextContents()) seen.add(name)
    expect(seen).toEqual(new Set(round.winners.map(({ name }) => name)))
  }).toPass({ intervals: [100], timeout: 15_000 })

  const cards = await winners(page).evaluateAll((items) =>
    items.map((item) => ({
      fontPx: parseFloat(getComputedStyle(item.querySelector('b')!).fontSize),
      spill: item.getBoundingClientRect().bottom - item.parentElement!.getBoundingClientRect().bottom,
    })),
  )
  expect(Math.min(...cards.map(({ fontPx }) => fontPx))).toBeGreaterThanOrEqual(32)
  expect(Math.max(...cards.map(({ spill }) => spill))).toBeLessThan(1)
})

test('a rehearsal is marked, and only an operator has controls', async ({ page, seed, server }) => {
  const real = await liveGame(seed, server, { prizes: [{ product: { name: 'Mug' }, amount: 1 }] }, guests(3))
  const { id } = await server.admin.post('/v1/games/{id}:clone', {
    path: { id: real.path.gameId },
    body: { rehearsal: true },
  })
  await server.admin.post('/v1/games/{id}:publish', { path: { id } })
  const mark = page.getByText('Rehearsal · no real prizes')

  await page.goto(`/results/${id}`)
  await expect(mark).toBeVisible()
  await seed.signInStaff(page, 'CLERK')
  await page.goto(`/stage/${id}`)
  await expect(mark).toBeVisible()
  await expect(page.getByRole('link', { name: 'Sign in to host' })).toBeVisible()
  await expect(button(page, 'Next')).toHaveCount(0)

  await page.goto(`/stage/${real.path.gameId}#accessToken=${(await seed.staff('OPERATOR')).accessToken}`)
  await expect(button(page, 'Next')).toBeVisible()
  await expect(mark).toHaveCount(0)
  expect(page.url()).not.toContain('#')
  await page.keyboard.press('f')
  await expect(button(page, 'Exit full screen')).toBeVisible()
})

test.describe('in the demo', () => {
  test.use({ devFlags: '', reducedMotion: 'reduce' })

  test('the printed link hosts a round with the space bar alone', async ({ page, server }) => {
    await page.goto(await server.printed(/Live stage +(\S+)/))
    await advance(page, 'Continue')
    await roll(page)
    await expect(winners(page)).toHaveCount(12)
  })
})
