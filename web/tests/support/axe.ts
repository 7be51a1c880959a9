import { AxeBuilder } from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'

/** Checks the page against WCAG 2.1 AA, once its transitions have ended: half-faded text would fail on contrast. */
export async function expectAccessible(page: Page) {
  await page.evaluate(() => {
    const ending = document.getAnimations().filter((each) => Number(each.effect?.getComputedTiming().endTime) < 5000)
    return Promise.allSettled(ending.map((each) => each.finished))
  })
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'])
    .analyze()
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  )
  expect(found, 'accessibility').toEqual([])
}
