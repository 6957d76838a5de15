import AxeBuilder from '@axe-core/playwright';
import { expect, PHONE, test } from './support.ts';

const DEFINITION = /^Sensor.*tests whether something solid is there/;

async function open(page) {
  await page.goto('/');
  return {
    term: page.getByRole('link', { name: 'sensors', exact: true }),
    card: page.locator('#term-card'),
  };
}

test('a term shows its definition to a mouse and a keyboard, and moves nothing', async ({
  page,
}) => {
  const { term, card } = await open(page);
  await term.scrollIntoViewIfNeeded();
  const before = await page.locator('main').boundingBox();
  await term.click();
  await expect(card).toHaveText(DEFINITION);
  await expect(card).toBeInViewport({ ratio: 1 });
  expect(await page.locator('main').boundingBox()).toEqual(before);
  expect((await new AxeBuilder({ page }).include('#term-card').analyze()).violations).toEqual([]);
  await card.hover();
  await expect(card).toHaveText(DEFINITION);
  await page.mouse.move(0, 0);
  await expect(card).toBeEmpty();

  await page.keyboard.press('Tab');
  await page.keyboard.press('Shift+Tab');
  await expect(card).toHaveText(DEFINITION);
  await page.keyboard.press('Escape');
  await expect(card).toBeEmpty();
  await page.keyboard.press('Enter');
  await expect(page.locator('.entry:has(:target)')).toContainText('Gravity and sensors');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap shows a definition, and a tap elsewhere hides it', async ({ page }) => {
    const { term, card } = await open(page);
    await term.tap();
    await expect(card).toHaveText(DEFINITION);
    await expect(card).toBeInViewport({ ratio: 1 });
    await page.getByRole('heading', { name: 'What you will learn' }).tap();
    await expect(card).toBeEmpty();
  });
});
