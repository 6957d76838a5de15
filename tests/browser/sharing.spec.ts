import { readFileSync } from 'node:fs';
import { downloadFrom, expect, labOn, openLab, test, upload } from './support.ts';

const FRAGMENT = readFileSync('tests/samples/share-link-1.txt', 'utf8').trim();

test("a link carries the code and the replay, and leaves the reader's own work alone", async ({
  page,
  browser,
  baseURL,
}) => {
  const theirs = await openLab(page, 'acceleration');
  await theirs.tab('accelerate.ts').click();
  await theirs.slider('TOP_SPEED').fill('1');
  // It is opened first, so the link has to follow the play.
  await theirs.button('Share').click();
  const box = theirs.root.getByLabel('Link');
  const ofDemo = await box.inputValue();
  await theirs.takeOver();
  await theirs.hold('ArrowLeft', 40);
  await theirs.button('Pause').click();
  await theirs.status('paused');
  await expect(box).not.toHaveValue(ofDemo);
  const link = await box.inputValue();
  expect(link.length).toBeLessThan(2000);

  const reader = await browser.newPage({ baseURL });
  await (await openLab(reader, 'acceleration')).slider('TOP_SPEED').fill('9');
  await reader.goto(link);
  const shared = await labOn(reader, 'acceleration').ready();
  await expect(shared.slider('TOP_SPEED')).toHaveValue('1');
  const tick = String((await shared.slider('Timeline').getAttribute('max')) - 5);
  for (const lab of [shared, theirs]) {
    await lab.slider('Timeline').fill(tick);
    await expect.poll(lab.tick).toBe(Number(tick));
  }
  expect(await shared.value('x')).toBeLessThan(-20);
  expect(await shared.value('x')).toBe(await theirs.value('x'));

  await shared.slider('TOP_SPEED').fill('3');
  await reader.reload();
  await expect(shared.slider('TOP_SPEED')).toHaveValue('3');
  await shared.button('Reset').click();
  await expect(shared.slider('TOP_SPEED')).toHaveValue('1');
  await expect((await openLab(reader, 'acceleration')).slider('TOP_SPEED')).toHaveValue('9');
  await reader.close();
});

test('too much for a link becomes a file', async ({ page }) => {
  const lab = await openLab(page, 'dash');
  const noise = Array.from({ length: 900 }, (_, at) =>
    Math.imul(at * at, 0x9e3779b1).toString(36),
  ).join('');
  await lab.rewrite((text) => `${text}// ${noise}`);
  await lab.button('Share').click();
  const file = await downloadFrom(lab.button('Download the file'));

  await page.goto('/shared/', { waitUntil: 'networkidle' });
  await upload(page, 'Open a shared file', file.name, file.buffer);
  expect(await (await labOn(page, 'dash').ready()).text()).toContain(noise);
});

test('a version 1 link opens, and a cut-off one says so', async ({ page }) => {
  await page.goto(`/shared/${FRAGMENT.slice(0, -30)}`);
  await expect(page.locator('.notice')).toContainText('cut off');
  await expect(page.locator('[data-lab]')).toHaveCount(0);

  await page.goto(`/shared/${FRAGMENT}`);
  const lab = await labOn(page, 'dash').ready();
  await lab.status('running');
  await expect(lab.slider('DASH_SPEED')).toHaveValue('9');
});
