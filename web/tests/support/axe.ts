import { AxeBuilder } from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'

async function violationsOf(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'])
    .analyze()
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`))
}

/**
 * Checks the page against WCAG 2.1 AA. Half-faded text would fail on contrast, so it waits for
 * transitions to end, and looks again if another began meanwhile, as a notice's does by itself.
 */
export async function expectAccessible(page: Page) {
  const atRest = async () => {
    await page.evaluate(() => {
      const ending = document.getAnimations().filter((each) => Number(each.effect?.getComputedTiming().endTime) < 5000)
      return Promise.allSettled(ending.map((each) => each.finished))
    })
    return violationsOf(page)
  }
  const found = await atRest()
  expect(found.length > 0 ? await atRest() : found, 'accessibility').toEqual([])
}
