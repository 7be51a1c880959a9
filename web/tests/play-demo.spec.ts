import { button, envelope } from './play-support'
import { expect, test } from './support'

test.use({ devFlags: '', reducedMotion: 'reduce' })

test('the links that dev prints open a demo of each kind, with nothing to type', async ({ page, server }) => {
  const open = async (label: string) => page.goto(await server.printed(new RegExp(`${label} +(\\S+#accessToken=\\S+)`)))

  await open('Red envelopes')
  await envelope(page).click()
  await expect(page.getByRole('dialog', { name: 'You won!' })).toBeVisible()

  await open('Lucky wheel')
  await button(page, 'Spin').click()
  await expect(page.getByRole('dialog')).toBeVisible()

  await open('Live stage')
  await expect(page.getByRole('main')).toContainText('120 people are in the draw')
  await expect(page.getByRole('region', { name: "Host's controls" })).toBeVisible()

  await page.evaluate(() => localStorage.clear())
  await open('Console')
  await expect(page.getByRole('main')).toContainText('Demo wheel')
  expect(page.url()).not.toContain('#')
})
