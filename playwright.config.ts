import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findChromium, HEADLESS_SHELL } from './scripts/chromium.js';
import { findFirefox } from './scripts/firefox.js';

const firefox = findFirefox();
// Without a UTF-8 locale, Chromium saves Zoë's hand-in under the name "download".
process.env.LC_ALL = 'C.UTF-8';

export default defineConfig({
  testDir: 'tests/browser',
  forbidOnly: !!process.env.CI,
  // A page with a running lab and an editor keeps about one core busy.
  workers: Math.min(availableParallelism(), 4),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'chromium', use: { launchOptions: { executablePath: findChromium(HEADLESS_SHELL) } } },
    {
      name: 'firefox',
      testMatch: 'smoke.spec.ts',
      use: {
        browserName: 'firefox',
        // This channel drives a stock Firefox, in place of Playwright's own build.
        channel: firefox && 'moz-firefox',
        launchOptions: { executablePath: firefox },
      },
    },
  ],
  webServer: {
    // The system picks a free port. Playwright puts the named group in the environment variable
    // PLAYWRIGHT_TEST_BASE_URL, which is the default for `baseURL`.
    command: 'node dist/cli/framestep.js serve --port 0',
    wait: { stdout: /Framestep is at (?<playwright_test_base_url>\S+)/ },
  },
});
