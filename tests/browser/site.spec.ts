import { lessonIds } from '../../src/content/course.ts';
import { expectNodesFrames, recordFrames } from './same-frames.ts';
import { expect, labIdsOn, labOn, openLab, PHONE, test } from './support.ts';
import { offerWebGL } from './webgl.ts';

for (const id of lessonIds) {
  test(`every lab in ${id} ticks and draws, and its own has Node's frames and shows stage and code together`, async ({
    page,
  }) => {
    await recordFrames(page);
    await page.goto(`/lessons/${id}/`);
    const ids = await labIdsOn(page);
    expect(ids.filter((each) => each === id)).toHaveLength(1);
    for (const each of ids) {
      const lab = await labOn(page, each).ready();
      await lab.status('running');
      await expect.poll(lab.tick).toBeGreaterThan(5);
      await expect.poll(lab.colours).toBeGreaterThan(8);
      if (each === id) await expectNodesFrames(page, id);
    }

    const lab = await labOn(page, id).ready();
    const [stage, code] = [lab.stage, lab.root.getByRole('tabpanel')];
    await expect(stage).toBeInViewport({ ratio: 1 });
    await expect(code).toBeInViewport({ ratio: 1 });
    const { y, height } = await stage.boundingBox();
    expect((await code.boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  });
}

test('a lab off screen stands still', async ({ page }) => {
  const lab = await openLab(page, 'facing');
  await lab.takeOver();
  const other = labOn(page, (await labIdsOn(page)).at(-1));
  await other.ready();
  await other.takeOver();
  await expect(lab.root).not.toBeInViewport();
  const tick = await lab.tick();
  await other.advance(30);
  expect(await lab.tick()).toBe(tick);
});

test('WebGL and the canvas renderer draw the same scene', async ({ page, context }) => {
  const labs = [];
  for (const [renderer, tab] of Object.entries({ webgl: page, canvas: await context.newPage() })) {
    await tab.addInitScript(offerWebGL, renderer === 'webgl');
    const lab = await openLab(tab, 'acceleration');
    await expect(lab.root.locator('.stage canvas')).toHaveAttribute('data-renderer', renderer);
    await lab.slider('Timeline').fill('100');
    await expect.poll(lab.tick).toBe(100);
    await expect.poll(lab.colours).toBeGreaterThan(8);
    labs.push(lab);
  }
  // A strip is fetched when it is first drawn, so the hero can arrive after the tick.
  await expect.poll(async () => (await labs[0].picture()) === (await labs[1].picture())).toBe(true);
});

test('a schedule opens as a ready-made assignment', async ({ page }) => {
  await page.goto('/teach/schedules/');
  await page.getByRole('link', { name: 'Assign Week 1: moving' }).click();
  await expect(page.getByLabel('Title')).toHaveValue('Week 1: moving');
  await expect(page.locator('.pick')).toHaveCount(9);
});

test('search finds a lesson', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('braking');
  await expect(page.locator('dialog a[href*="/lessons/acceleration/"]').first()).toBeVisible();
});

for (const when of ['before', 'after']) {
  test(`search is ready to type in when Ctrl+K comes ${when} its script`, async ({ page }) => {
    const { promise: asked, resolve } = Promise.withResolvers();
    await page.route('**/search-on-intent.*', resolve);
    await page.goto('/teach/');
    const script = await asked;
    if (when === 'before') await page.keyboard.press('Control+k');
    await script.continue();
    await page.waitForLoadState('networkidle');
    if (when === 'after') await page.keyboard.press('Control+k');
    await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
  });
}

test('the lesson list opens from the header', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Lessons' }).click();
  await page.getByRole('navigation').locator('a[href="/lessons/dash/"]').click();
  await expect(page.locator('[data-lab="dash"]')).toBeAttached();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('no page is wider than the screen', async ({ page }) => {
    test.slow();
    for (const path of [
      '/',
      '/course/',
      '/progress/',
      '/reference/api/',
      '/teach/',
      '/teach/schedules/',
      ...lessonIds.map((id) => `/lessons/${id}/`),
    ]) {
      await page.goto(path);
      expect(await page.evaluate('document.documentElement.scrollWidth'), path).toBe(390);
    }
  });
});
