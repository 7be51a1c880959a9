import { expect, expectAccessible, hostileName, test } from './support'

test('a product gets an image and codes, and a long list keeps its place', async ({ page, server, seed }) => {
  for (let number = 1; number <= 30; number++)
    await server.admin.post('/v1/products', { body: { name: `Mug ${number}` } })
  await seed.signInStaff(page, 'OPERATOR')
  await page.goto('/admin/products')

  await page.getByRole('button', { name: 'New product' }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Name').fill(hostileName)
  await dialog.getByText('Coupon code').click()
  const picture = await page.getByRole('heading', { level: 1 }).screenshot()
  await dialog
    .getByLabel('Choose or drop')
    .setInputFiles({ name: 'coupon.png', mimeType: 'image/png', buffer: picture })
  await expect(dialog.getByAltText('The chosen image')).toBeVisible()
  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('row', { name: hostileName }).locator('img')).toHaveAttribute('src', /^\/v1\/images\//)
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Codes' }).click()
  await page.getByRole('button', { name: 'Import codes' }).click()
  await page
    .getByLabel('Choose or drop')
    .setInputFiles({ name: 'codes.csv', mimeType: 'text/csv', buffer: Buffer.from('A-1\nA-2\nA-1\n') })
  await expect(page.getByText('New codes: 2. Repeats that will be skipped: 1.')).toBeVisible()
  await page.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(page.getByRole('definition').first()).toHaveText('2')

  await page.reload()
  await page.getByPlaceholder('Search products').fill('mug')
  await expect(page.getByRole('row', { name: hostileName })).toBeHidden()
  await page.getByRole('button', { name: 'Next' }).click()
  await expect(page.getByText('Page 2')).toBeVisible()
  await page.reload()
  await expect(page.getByPlaceholder('Search products')).toHaveValue('mug')
  await expect(page.locator('tbody strong')).toHaveText(['Mug 5', 'Mug 4', 'Mug 3', 'Mug 2', 'Mug 1'])

  await page.getByRole('row', { name: 'Mug 3' }).getByRole('button', { name: 'Delete' }).click()
  await page.getByRole('dialog', { name: 'Delete “Mug 3”?' }).getByRole('button', { name: 'Delete' }).click()
  await expect(page.locator('tbody strong')).toHaveText(['Mug 5', 'Mug 4', 'Mug 2', 'Mug 1'])
})
