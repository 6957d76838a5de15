import { mkdirSync, writeFileSync } from 'node:fs';
import { findChromium } from '../../scripts/chromium.js';
import { hostedTest as test } from './hosts.ts';
import { expect, openLab } from './support.ts';

const row = (page, name) => page.locator('.device-check li', { hasText: new RegExp(`^${name}`) });
const answers = (page) => page.locator('.device-check .answer');
const [YES, NO] = ['✓ Yes', '✗ No'];

/** A browser whose settings an administrator or its owner has changed. */
function browserWith(playwright, { baseURL, folder }, settings) {
  mkdirSync(`${folder}/Default`, { recursive: true });
  const preferences = { profile: { default_content_setting_values: settings } };
  writeFileSync(`${folder}/Default/Preferences`, JSON.stringify(preferences));
  // The headless shell has no settings, so this is the whole browser.
  const browser = { channel: 'chromium', executablePath: findChromium('chromium') };
  return playwright.chromium.launchPersistentContext(folder, { ...browser, baseURL });
}

test('a good browser passes, and its saved work is as it was', async ({ page }) => {
  await (await openLab(page, 'dash')).slider('DASH_SPEED').fill('9');
  await page.getByRole('link', { name: 'Teach', exact: true }).click();
  await page.getByRole('link', { name: 'Check this device' }).first().click();
  await expect(answers(page)).toHaveText([YES, YES, YES, YES, YES]);
  await expect(page.getByText('This device is ready for Framestep.')).toBeVisible();
  const databases = await page.evaluate(() => indexedDB.databases());
  expect(databases.map(({ name }) => name)).toEqual(['framestep-work']);
  await expect((await openLab(page, 'dash')).slider('DASH_SPEED')).toHaveValue('9');
});

test('a browser that is older than those supported is told which to get', async ({ page }) => {
  await page.addInitScript('delete Map.groupBy; delete Array.prototype.with');
  await page.goto('/check/');
  await expect(row(page, 'Browser')).toContainText(/too old.*Safari 17\.4.*Map\.groupBy/);
  await expect(page.getByText('will not work in this browser')).toBeVisible();
});

test('a filter that blocks WebAssembly files fails running, and not drawing', async ({
  page,
  host,
}) => {
  host.drops = (path) => path.endsWith('.wasm');
  await page.goto('/check/');
  await expect(answers(page)).toHaveText([YES, NO, YES, YES, NO]);
  await expect(row(page, 'Run code')).toContainText('ask IT staff to allow WebAssembly');
  await expect(page.getByText('will not work in this browser')).toBeVisible();
});

test('blocked pictures fail drawing', async ({ page, host }) => {
  host.drops = (path) => path.endsWith('.png');
  await page.goto('/check/');
  await expect(answers(page)).toHaveText([YES, YES, NO, YES, NO]);
  await expect(row(page, 'Draw')).toContainText('Games will have no picture');
});

test('a file that never comes still gets an answer', async ({ page, host }) => {
  host.stalls = (path) => path.endsWith('.wasm');
  await page.goto('/check/');
  await expect(row(page, 'Run code')).toContainText('No answer');
  await expect(page.getByText('This device is slow to answer.')).toBeVisible();
});

test('blocked site data fails saving and offline use, and labs still run', async ({
  playwright,
  baseURL,
}, info) => {
  const options = { baseURL, folder: info.outputPath('profile') };
  const browser = await browserWith(playwright, options, { cookies: 2 });
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto('/check/');
  await expect(answers(page)).toHaveText([YES, YES, YES, NO, NO]);
  await expect(row(page, 'Save')).toContainText('Download my work');
  await page.goto('/offline/');
  await expect(page.getByText('not letting Framestep store its pages')).toBeVisible();
  await (await openLab(page, 'dash')).status('running');
  expect(errors).toEqual([]);
  await browser.close();
});
