import { advance, button, drum, guests, hall, host, liveGame, roll, winners } from './stage-support'
import { expect, expectAccessible, hostileName, test } from './support'

test.use({ viewport: hall, reducedMotion: 'reduce' })

const mugs = (amount: number) => ({ prizes: [{ product: { name: 'Mug' }, amount }] })

test('a host runs a whole event, and a second screen follows', async ({ page, context, seed, server }) => {
  test.slow()
  const prizes = [
    { product: { name: hostileName }, tier: 1, amount: 2, groups: ['Board'] },
    { product: { name: 'Mug' }, tier: 2, amount: 8, groups: ['Sales'] },
  ]
  const board = [`0001,${hostileName},Board`, `0002,${hostileName},Board`]
  const game = await liveGame(seed, server, { prizes }, [...board, ...guests(10, 'Sales')])
  const screen = await context.newPage()
  await host(page, seed, game.path)
  await screen.goto(game.links.stageUrl)
  await expect(screen.getByRole('main')).toContainText('12 people are in the draw')
  await expect(page.getByRole('heading')).toHaveText(hostileName)
  await expect(screen.getByRole('region', { name: "Host's controls" })).toHaveCount(0)

  await test.step("the pool's hash comes before the audience's number", async () => {
    await expect(page.getByLabel("Audience's number")).toHaveCount(0)
    await advance(page, 'Continue', 'PageDown')
    await expect(screen.getByRole('main')).toContainText(/Second prize.*Mug.*10 in the pool/)
    const hash = await screen.getByRole('code').textContent()
    await page.getByLabel("Audience's number").fill('2718')
    await expectAccessible(page)

    await advance(page, 'Start')
    await expect(drum(screen)).toContainText('Sales 10')
    await expect(drum(screen), "only the group's names roll").not.toContainText(hostileName)
    await advance(page, 'Stop')
    await expect(screen.getByRole('main')).toContainText("Audience's number 2718")
    expect(await game.rounds()).toMatchObject([{ poolHash: hash, audienceNumber: '2718' }])
  })

  await test.step('a reload shows the same winners, and two absent ones are replaced', async () => {
    const names = async () => (await game.rounds())[0]!.winners.map(({ name }) => name)
    const first = await names()
    await page.reload()
    for (const each of [page, screen]) await expect(winners(each).locator('b')).toHaveText(first)

    await button(page, 'Replace absent winners').click()
    for (const place of [0, 1]) await page.getByRole('checkbox').nth(place).check()
    await expectAccessible(page)
    await button(page, 'Replace 2 winners').click()
    await expect(screen.getByRole('main')).toContainText(/Redraw for round 1.*2 in the pool/)
    await roll(page)

    await expect(winners(screen)).toHaveCount(8)
    const second = await names()
    await expect(winners(screen).locator('b')).toHaveText(second)
    expect(second.filter((name) => first.includes(name))).toEqual(first.slice(2))
    const { corrections } = await server.admin.get('/v1/games/{gameId}/corrections', { path: game.path })
    expect(corrections).toMatchObject([{ kind: 'REPLACED', reason: 'Not present' }])
  })

  await test.step('namesakes are told apart, and the end shares a link without controls', async () => {
    await advance(page, 'Continue')
    await roll(page)
    for (const id of ['0001', '0002']) await expect(winners(screen).filter({ hasText: id })).toContainText(hostileName)
    await expectAccessible(screen)

    await advance(page, 'Continue')
    await expect(screen.getByRole('listitem')).toHaveCount(10)
    await expectAccessible(page)
    for (const each of [page, screen])
      await expect(each.getByRole('link', { name: 'Scan for the results' })).toHaveAttribute(
        'href',
        game.links.resultsUrl,
      )
    await button(page, 'Previous').click()
    await expect(screen.getByRole('main')).toContainText('Round 2')

    await page.goto(game.links.resultsUrl)
    await expect(page.getByRole('listitem')).toHaveCount(10)
    await expect(page.getByRole('button')).toHaveText(['中文', 'Find'])
  })
})

test('repeated clicks, a lost answer and a reload draw one round', async ({ page, seed, server, errors }) => {
  const game = await liveGame(seed, server, mugs(15), guests(15))
  await host(page, seed, game.path)
  await button(page, 'Next').click()
  await page.getByLabel('Winners this round').fill('10')
  await button(page, 'Start').dblclick()
  await expect(drum(page)).toBeVisible()
  await page.reload()
  await expect(page.getByLabel('Winners this round')).toHaveValue('10')
  expect(await game.rounds()).toEqual([])

  errors.allow(/ERR_CONNECTION_RESET/)
  await page.route('**/rounds', (route) => route.fetch().then(() => route.abort('connectionreset')), { times: 1 })
  await advance(page, 'Stop')
  for (let press = 0; press < 25; press++) await page.keyboard.press('Space', { delay: 100 })
  await expect(winners(page)).toHaveCount(10)
  expect(await game.rounds()).toHaveLength(1)

  await advance(page, 'Continue')
  await roll(page)
  await expect(winners(page)).toHaveCount(5)
  const ids = (await game.rounds()).flatMap((round) => round.winners.map(({ id }) => id))
  expect(new Set(ids).size).toBe(15)
})

test('a host whose screen is behind cannot draw a round again', async ({ page, context, seed, server, errors }) => {
  const game = await liveGame(seed, server, mugs(4), guests(9))
  await host(page, seed, game.path)
  await button(page, 'Next').click()
  await advance(page, 'Start')
  await expect(drum(page)).toBeVisible()

  const behind = await context.newPage()
  const stale = JSON.stringify(await server.admin.get('/v1/games/{gameId}/stage', { path: game.path }))
  await behind.route('**/stage:watch', (route) => route.fulfill({ body: `data: ${stale}\n\n` }))
  await behind.goto(page.url())
  await page.getByLabel('Winners this round').fill('1')
  await advance(page, 'Stop')
  await expect(winners(page)).toHaveCount(1)

  errors.allow(/status of 409/)
  await behind.getByLabel('Winners this round').fill('2')
  await Promise.all([behind.waitForResponse('**/rounds'), advance(behind, 'Stop')])
  await behind.unrouteAll()
  await expect(winners(behind)).toHaveCount(1)
  await expect(behind.getByRole('alert')).toHaveCount(0)
  expect(await game.rounds()).toHaveLength(1)
})

test('a pool that is empty, or that changed under its hash, draws nothing', async ({ page, seed, server, errors }) => {
  const game = await liveGame(seed, server, mugs(1), [])
  const enrol = (name: string) => server.admin.post('/v1/games/{gameId}/entrants', { path: game.path, body: { name } })
  await host(page, seed, game.path)
  await button(page, 'Next').click()
  await expect(page.getByRole('alert')).toContainText('The roster is empty')
  await expect(button(page, 'Start')).toBeDisabled()

  await enrol('Mei')
  await button(page, 'Previous').click()
  await advance(page, 'Continue')
  await page.getByLabel("Audience's number").fill('7')
  await enrol('Bo')
  errors.allow(/status of 409/)
  await roll(page)

  await expect(page.getByRole('alert')).toContainText('The pool changed')
  await expect(page.getByRole('main')).toContainText('2 in the pool')
  await expect(page.getByLabel("Audience's number")).toHaveValue('')
  expect(await game.rounds()).toEqual([])
})
