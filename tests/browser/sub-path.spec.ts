import { execFileSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { bounce } from '../support/classroom.ts';
import { searchFor, test, untilStored, useEditor } from './hosts.ts';
import { expect, labOn } from './support.ts';

const BASE = '/framestep/';

test('the site works under a sub-path', async ({ page, host }, info) => {
  test.setTimeout(420_000);
  // Only the pages and the worker, in a folder of this test's own.
  const folder = info.outputPath('site');
  const env = { ...process.env, BASE_PATH: BASE, OUT_DIR: folder };
  execFileSync('node', ['src/build/main.ts', 'site', 'worker'], { env });
  Object.assign(host, { folder, base: BASE });
  const home = host.origin + BASE;

  const strays = globSync(`${folder}/**/*.html`).flatMap(
    (path) => readFileSync(path, 'utf8').match(/(href|src|-url)="\/(?!framestep\/)[^"]*/g) ?? [],
  );
  expect(strays).toEqual([]);

  await page.goto(home);
  await page.locator('.course-map a[href$="/dash/"]').click();
  const lab = await labOn(page, 'dash').ready();
  await expect.poll(lab.colours).toBeGreaterThan(8);
  await useEditor(page, lab);
  await lab.button('Share').click();
  await expect(lab.root.getByLabel('HTML to embed')).toHaveValue(new RegExp(`${home}embed/dash/`));
  await untilStored(page);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(home);

  await (await searchFor(page, 'braking')).click();
  await expect(page).toHaveURL(new RegExp(`^${home}lessons/acceleration/`));

  await page.goto(`${home}teach/assign/`);
  await page.getByRole('checkbox', { name: 'Bounce off the walls' }).check();
  await page.getByLabel('Title').fill('Walls');
  await page.getByRole('button', { name: 'Create assignment' }).click();
  const link = await page.getByLabel('Link').inputValue();
  expect(link).toContain(`${home}assignment/#`);
  await page.goto(link);
  await page.getByLabel('Your full name').fill('Zoë Li');
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await page.getByRole('button', { name: 'Yes, this is my work' }).click();
  const exercise = await labOn(page, 'bounce').ready();
  await exercise.rewrite(() => bounce('solution')['bounce.ts']);
  await exercise.button('Check my code').click();
  await expect(page.getByRole('list', { name: 'Tasks' })).toContainText('Done');
  expect(host.missing).toEqual([]);

  host.goDown();
  await page.goto(`${home}lessons/dash`);
  await (await labOn(page, 'dash').ready()).status('running');
});
