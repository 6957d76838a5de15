import { bounce, workFile } from '../support/classroom.ts';
import { searchFor, storeCourse, hostedTest as test, untilStored, useEditor } from './hosts.ts';
import { downloadFrom, expect, labIdsOn, labOn, openLab, upload } from './support.ts';
import { createAssignment } from './teacher.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const NOT_STORED = 'This page is not stored on this device';

test('the first page of a first visit works offline, with labs that were never scrolled to', async ({
  page,
  host,
}) => {
  await page.goto('/lessons/dash/');
  await untilStored(page);
  const heavy = /monaco|editor\.|ts\.worker|scorm|lessons\/(?!dash)/;
  expect(host.asked.filter((path) => heavy.test(path))).toEqual([]);

  host.goDown();
  await page.goto('/lessons/dash?from=class#_top');
  await expect(page).toHaveURL('/lessons/dash/?from=class#_top');
  const ids = await labIdsOn(page);
  expect(ids.length).toBeGreaterThan(2);
  for (const id of ids) {
    const lab = await labOn(page, id).ready();
    await expect.poll(lab.tick).toBeGreaterThan(5);
    await expect.poll(lab.colours).toBeGreaterThan(8);
  }
  await expect(page.locator('#missing-part')).toBeHidden();

  await test.step('a slider works, and follows the saved code after a reload', async () => {
    const lab = await labOn(page, 'dash').ready();
    await lab.slider('DASH_SPEED').fill('9');
    await page.reload();
    await expect((await lab.ready()).slider('DASH_SPEED')).toHaveValue('9');
  });

  await test.step('the editor was never loaded, so the page says so and offers plain text', async () => {
    const lab = await labOn(page, 'dash').ready();
    await lab.button('Edit code').click();
    await expect(page.getByText('part of this page is not stored')).toBeVisible();
    await expect(lab.root.locator('textarea.text-box')).toBeVisible();
  });

  await test.step('another page explains itself, and leads back', async () => {
    await page.goto('/lessons/camera/');
    await expect(page.getByRole('heading', { name: NOT_STORED })).toBeVisible();
    await page.getByRole('link').click();
    await expect(page).toHaveURL('/lessons/dash/');
  });
});

test('the worker is not fetched until the lab on screen runs', async ({ page, host }) => {
  // Longer than the page waits when no lab is loading.
  await page.route('**/*.wasm', (route) => setTimeout(() => route.continue(), 5000), { times: 1 });
  await page.goto('/');
  await untilStored(page);
  const order = host.asked.flatMap((path) => path.match(/wasm$|sw\.js/) ?? []);
  expect(order.slice(0, 2)).toEqual(['wasm', 'sw.js']);
});

test('a stored page opens when the host never answers', async ({ page, host }) => {
  await page.goto('/');
  await untilStored(page);
  host.stalls = () => true;
  await page.reload();
  await labOn(page, 'welcome').status('running');
});

test('the whole course works offline, for a student and a teacher', async ({ page, host }) => {
  test.slow();
  await storeCourse(page);
  host.goDown();

  await useEditor(page, await openLab(page, 'camera'));
  await expect(await searchFor(page, 'braking')).toHaveAttribute('href', /acceleration/);

  const { link, file } = await createAssignment(page);
  const { id } = JSON.parse(file.text);
  const scorm = await downloadFrom(button(page, 'Download as SCORM'));
  expect(scorm.buffer.length).toBeGreaterThan(1e6);
  await page.getByRole('link', { name: 'Mark the hand-ins' }).click();
  await upload(page, 'Choose files', 'a.json', workFile(id, 'Ana', { bounce: bounce('solution') }));
  await expect(page.getByTitle('Ana: Bounce')).toContainText('6');

  await page.goto(link);
  await page.getByLabel('Your full name').fill('Zoë Li');
  await button(page, 'Start').click();
  await button(page, 'Yes, this is my work').click();
  await labOn(page, 'bounce').ready();
  await page.goto(`/assignment/?id=${id}`);
  await (await labOn(page, 'bounce').ready()).status('running');
  await expect(page.locator('#missing-part')).toBeHidden();
});

test('a broken download carries on where it stopped, and removing it leaves saved work', async ({
  page,
  host,
}) => {
  await (await openLab(page, 'dash')).slider('DASH_SPEED').fill('9');
  host.drops = (path) => path.includes('/lessons/jumping/');
  await page.goto('/offline/');
  await expect(page.getByText(/The whole course takes \d\d MB/)).toBeVisible();
  await button(page, 'Make available offline').click();
  await expect(page.getByText('The site cannot be reached. Check')).toBeVisible({
    timeout: 90_000,
  });
  const share = await page.getByRole('progressbar').evaluate(({ position }) => position);
  expect(share).toBeGreaterThan(0.3);
  expect(share).toBeLessThan(1);

  host.comeBack();
  // The page itself was asked for to be shown, which does not store it.
  const before = new Set(host.asked.splice(0).filter((path) => path !== '/offline/'));
  await button(page, 'Carry on downloading').click();
  await expect(page.getByText('The whole course is stored on this device.')).toBeVisible();
  expect(host.asked).toContain('/lessons/jumping/');
  expect(host.asked.filter((path) => before.has(path))).toEqual([]);

  await button(page, 'Remove the stored course').click();
  await button(page, 'Keep the stored course').click();
  await page.reload();
  await expect(page.getByText('The whole course is stored on this device.')).toBeVisible();
  await button(page, 'Remove the stored course').click();
  await button(page, 'Remove it').click();
  await expect(button(page, 'Make available offline')).toBeVisible();
  host.goDown();
  await page.goto('/lessons/jumping/');
  await expect(page.getByRole('heading', { name: NOT_STORED })).toBeVisible();
  host.comeBack();
  await expect((await openLab(page, 'dash')).slider('DASH_SPEED')).toHaveValue('9');
});

test('a full disk is named, and the site carries on', async ({ page, context, host }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: host.origin, quotaSize: 3e6 });
  await page.goto('/offline/');
  await button(page, 'Make available offline').click();
  await expect(page.getByText('This browser has no room left. Free')).toBeVisible();
  await useEditor(page, await openLab(page, 'camera'));
});

test('on plain HTTP the labs run, and the page says why nothing is stored', async ({
  playwright,
  launchOptions,
  host,
}) => {
  // A browser trusts loopback addresses, so this gives the test's own server another name.
  const args = ['--host-resolver-rules=MAP classroom.test 127.0.0.1', '--no-proxy-server'];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const baseURL = host.origin.replace('127.0.0.1', 'classroom.test');
  const page = await browser.newPage({ baseURL });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await (await openLab(page, 'dash')).status('running');
  await page.goto('/offline/');
  await expect(page.getByText('only if its address starts with')).toBeVisible();
  await expect(button(page, 'Make available offline')).toBeHidden();
  await page.goto('/check/');
  await expect(page.getByText('Lessons will work here, with the limits below.')).toBeVisible();
  await expect(page.locator('[data-state="no"]')).toContainText('put it on HTTPS');
  expect(errors).toEqual([]);
  await browser.close();
});
