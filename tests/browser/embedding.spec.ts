import { test, useEditor } from './hosts.ts';
import { expect, labOn, openLab } from './support.ts';

/** Copies the snippet from the Share panel, and pastes it into a page on another origin. */
async function embed(page, listen, { withCode }) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const lab = await openLab(page, 'dash');
  await lab.button('Share').click();
  await lab.root.getByLabel('Show the code').setChecked(withCode);
  await lab.button('Copy HTML').click();
  await expect(lab.button('Copied')).toBeVisible();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  const blog = await listen((_, response) =>
    response
      .writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' })
      .end(`<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">${snippet}`),
  );
  await page.goto(blog);
  const frame = page.frameLocator('iframe');
  const embedded = labOn({ locator: (selector) => frame.locator(selector) }, 'dash');
  await embedded.status('running');
  await expect.poll(embedded.colours).toBeGreaterThan(8);
  return { frame, embedded };
}

async function expectToFit(page, frame) {
  for (const width of [700, 1100]) {
    await page.setViewportSize({ width, height: 768 });
    const overflow = (html) => [
      html.scrollWidth - html.clientWidth,
      html.scrollHeight - html.clientHeight,
    ];
    await expect.poll(() => frame.locator('html').evaluate(overflow)).toEqual([0, 0]);
    await expect(frame.getByRole('link', { name: /lesson/ })).toBeInViewport({ ratio: 1 });
  }
}

test('a lab plays and is edited inside another site, and links to its lesson', async ({
  page,
  listen,
}) => {
  const { frame, embedded } = await embed(page, listen, { withCode: true });
  await expectToFit(page, frame);
  await useEditor(page, embedded);

  await embedded.stage.click();
  await page.keyboard.press('ArrowLeft', { delay: 100 });
  await expect(embedded.button('Demo')).toBeEnabled();

  const [lesson] = await Promise.all([
    page.waitForEvent('popup'),
    frame.getByRole('link', { name: /lesson/ }).click(),
  ]);
  await expect(lesson).toHaveURL('/lessons/dash/');
});

test('a figure has no code', async ({ page, listen }) => {
  const { frame } = await embed(page, listen, { withCode: false });
  await expect(frame.getByRole('tab')).toHaveCount(0);
  await expectToFit(page, frame);
});

test('an exercise offers no snippet', async ({ page }) => {
  await page.goto('/exercises/bounce/');
  const lab = await labOn(page, 'bounce').ready();
  await lab.button('Share').click();
  await expect(lab.button('Copy link')).toBeVisible();
  await expect(lab.button('Copy HTML')).toBeHidden();
});
