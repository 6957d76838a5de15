import { expect, test } from './support.ts';

test("the Assign page keeps a brief's list, and the line breaks in Instructions", async ({
  page,
}) => {
  await page.goto('/teach/assign/');
  const choice = page.locator('.choice', { hasText: 'Bounce off the walls' });
  await choice.locator('summary').click();
  await expect(choice.getByRole('listitem').first()).toBeVisible();

  await choice.getByRole('checkbox').check();
  await page.getByLabel('Instructions').fill('1. Read it\n2. Try <b>it</b>');
  await page.getByRole('button', { name: 'Preview as a student' }).click();
  const instructions = page.locator('.paragraphs', { hasText: 'Read it' });
  expect(await instructions.innerText()).toBe('1. Read it\n2. Try <b>it</b>');
});
