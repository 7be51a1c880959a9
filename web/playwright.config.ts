import { execFileSync } from 'node:child_process'
import { defineConfig } from '@playwright/test'

const chromium = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim()

export default defineConfig({
  testDir: 'tests',
  globalSetup: './tests/support/build.ts',
  workers: 1,
  forbidOnly: true,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    locale: 'en-US',
    // Far from the zones of the tests' games, so that a time on the wrong clock shows.
    timezoneId: 'America/Los_Angeles',
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: chromium, args: ['--disable-gpu', '--disable-quic'] },
  },
})
