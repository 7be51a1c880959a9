import { button, chooseFile, confirm, dialog, pick, row, rowButton } from './desk-support'
import { expect, expectAccessible, type GamePlan, hostileName, test } from './support'

const party: GamePlan = { kind: 'LIVE', prizes: [{ product: { name: 'Kettle' }, amount: 3 }] }

test('a roster in a legacy encoding is previewed, imported and kept up', async ({ page, seed, server, errors }) => {
  errors.allow(/status of 400/)
  const game = await seed.draft(party)
  const entrants = () => server.admin.get('/v1/games/{gameId}/entrants', { path: { gameId: game.id } })
  await seed.player('u-mei', { name: 'Mei' })
  await seed.signInStaff(page, 'OPERATOR')
  await page.goto(`/admin/games/${game.id}/roster`)
  await button(page, 'Import roster').click()

  await chooseFile(page, 'name,phone\nAda,1.38E+10\n')
  await expect(dialog(page).getByRole('alert')).toContainText('row 2')

  const liLeiInGbk = '\xc0\xee\xc0\xd7'
  await chooseFile(page, Buffer.from(`id,name\n007,${liLeiInGbk}\n008,${hostileName}\n`, 'latin1'))
  await pick(page, 'Encoding', /GBK/)
  await expect(dialog(page)).toContainText(/To add: 2\..*李雷/)
  await expectAccessible(page)
  expect((await entrants()).total).toBe(0)
  await confirm(page, 'Import')
  await expect(row(page, '008')).toContainText(hostileName)

  await rowButton(page, '李雷', 'Edit').click()
  await page.getByLabel('Group').fill('Sales')
  await confirm(page, 'Save')
  await rowButton(page, '008', 'Mark absent').click()
  await confirm(page, 'Mark absent')
  await button(page, 'Pick players').click()
  await page.getByLabel('Or paste company IDs').fill(' u-mei \n\n')
  await confirm(page, 'Add')
  await expect(page.getByText('3 people on the roster')).toBeVisible()
  expect((await entrants()).entrants).toMatchObject([
    { externalId: '007', group: 'Sales' },
    { absent: true },
    { name: 'Mei' },
  ])
})

test('rounds are recorded, corrected and voided, and a prize is handed over', async ({ page, seed }) => {
  const game = await seed.game(party)
  await seed.upload(`/v1/games/${game.id}/entrants:import`, `name\nAda\n${hostileName}\n`)
  await seed.signInStaff(page, 'OPERATOR')
  await page.goto(`/admin/games/${game.id}/rounds`)

  async function recordWinner(name: string) {
    await button(page, 'Record an off-line round').click()
    await pick(page, 'Prize', 'Kettle')
    await pick(page, 'Winners', name)
    await page.getByLabel('Reason').fill('drawn from a hat')
    await confirm(page, 'Save')
  }

  await recordWinner('Ada')
  await rowButton(page, 'Kettle', 'Replace').click()
  await pick(page, 'Absent winners', 'Ada')
  await page.getByLabel('Reason').fill('went home')
  await confirm(page, 'Replace')
  await expect(row(page, 'Kettle')).toContainText(hostileName)
  await expect(row(page, 'went home')).toContainText('Ada')
  await expectAccessible(page)

  await rowButton(page, 'Kettle', 'Void').click()
  await page.getByLabel('Reason').fill('the wrong prize')
  await confirm(page, 'Void')
  await expect(row(page, 'Kettle')).toContainText('Voided')

  await recordWinner(hostileName)
  await expect(async () => {
    await page.goto('/admin/shipping?state=WON')
    await expect(row(page, 'Kettle')).toHaveText([/onerror/], { timeout: 2000 })
  }).toPass()
  await button(page, 'Hand over').click()
  await confirm(page, 'Hand over')
  await expect(row(page, 'Kettle')).toHaveCount(0)
})
