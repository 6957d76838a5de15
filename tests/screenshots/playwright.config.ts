import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

export default defineConfig({
  ...base,
  testDir: '.',
  projects: base.projects?.filter(({ name }) => name === 'chromium'),
  webServer: { ...base.webServer, cwd: '../..' },
});
