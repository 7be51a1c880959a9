import { address, button, chooseFile, confirm, dialog, mugsWonBy, pick, row, rowButton, saveCsv } from './desk-support'
import { expect, expectAccessible, hostileName, test } from './support'

test('a clerk ships one claimed prize by hand, and the next from a file', async ({ page, seed }) => {
  const { wins } = await mugsWonBy(seed, 'u-mei', 'u-lei')
  for (const win of wins) await win.claim()
  await seed.signInStaff(page, 'CLERK')
  await page.goto('/admin/shipping')
  await expect(row(page, 'u-mei')).toContainText(address.text)
  await expect(row(page, 'u-mei')).toContainText(hostileName)
  await expect(button(page, 'Forfeit')).toHaveCount(0)
  await expectAccessible(page)

  await rowButton(page, 'u-mei', 'Ship').click()
  await page.getByLabel('Carrier').fill('SF')
  await dialog(page).getByLabel('Tracking number').fill('SF1024')
  await confirm(page, 'Save')
  await expect(row(page, 'u-mei')).toHaveCount(0)
  expect(await wins[0]!.delivery()).toMatchObject({ hit: { state: 'DELIVERED' }, trackingNumber: 'SF1024' })

  const [header, parcel, ...others] = await saveCsv(page, 'Export to ship')
  expect(others).toEqual([])
  await button(page, 'Import tracking numbers').click()
  await chooseFile(page, `${header}\n${parcel!.replace(/,$/, 'YT,0042')}\n`)
  await expect(dialog(page)).toContainText('To ship: 1.')
  expect((await wins[1]!.delivery()).hit?.state).toBe('CLAIMED')
  await confirm(page, 'Import')
  await expect(row(page, 'u-lei')).toHaveCount(0)
  expect(await wins[1]!.delivery()).toMatchObject({ carrier: 'YT', trackingNumber: '0042' })
})

test('a clerk redeems a code on a phone, and only once', async ({ page, seed, errors }) => {
  errors.allow(/status of 409/)
  const win = (await mugsWonBy(seed, 'u-mei')).wins[0]!
  const { redeemCode } = await win.delivery()
  await page.setViewportSize({ width: 390, height: 844 })
  await seed.signInStaff(page, 'CLERK')
  await page.goto('/admin')
  await expect(page.getByLabel('Redeem code')).toBeFocused()

  await page.keyboard.type(`${redeemCode.replaceAll('-', ' ')}\n`)
  await expect(page.getByRole('heading', { name: `Mug ${hostileName}` })).toBeVisible()
  expect((await win.delivery()).hit?.state).toBe('WON')
  await expectAccessible(page)
  await button(page, 'Redeem now').click()
  await expect(page.getByRole('status')).toContainText('Redeemed')
  expect((await win.delivery()).hit?.state).toBe('DELIVERED')

  await page.getByLabel('Redeem code').fill(redeemCode)
  await expect(page.getByRole('status')).toHaveCount(0)
  await button(page, 'Look up').click()
  await expect(page.getByRole('alert')).toContainText(/already been redeemed.*clerk@example.com/)
})

test('an operator filters wins, exports just those, and forfeits one', async ({ page, seed }) => {
  const { game, wins } = await mugsWonBy(seed, 'u-mei', 'u-lei')
  await wins[1]!.delivery()
  await seed.signInStaff(page, 'OPERATOR')
  await page.goto(`/admin/games/${game.id}/hits`)
  await expect(row(page, hostileName)).toHaveCount(2)
  await expectAccessible(page)

  const dayInGameZone = (daysAgo: number) =>
    new Date(Date.now() - daysAgo * 86_400_000).toLocaleDateString('sv', { timeZone: game.timeZone })
  await page.getByLabel('Last day').fill(dayInGameZone(2))
  await expect(page.getByText('Nothing matches')).toBeVisible()
  await page.getByLabel('Last day').fill(dayInGameZone(0))
  await pick(page, 'Player', /u-lei/)
  await expect(page).toHaveURL(/playerId=/)
  await page.reload()
  await expect(row(page, hostileName)).toHaveText([/u-lei/])
  expect(await saveCsv(page, 'Export')).toEqual([expect.any(String), expect.stringContaining('u-lei')])

  await page.getByRole('link', { name: wins[1]!.hitId }).click()
  await button(page, 'Forfeit').click()
  await page.getByLabel('Reason').fill('a second account')
  await confirm(page, 'Forfeit')
  await expect(page.getByRole('main')).toContainText('a second account')
  expect((await wins[1]!.delivery()).hit?.state).toBe('FORFEITED')
})
