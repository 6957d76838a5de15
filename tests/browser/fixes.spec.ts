import { expect, labOn, test } from './support.ts';

test('a fix says when the lab meets its goal, and its solution can be undone', async ({ page }) => {
  await page.goto('/lessons/box-collision/');
  const lab = await labOn(page, 'box-collision-seams').ready();
  const fix = page.locator('[data-fix="box-collision-seams"]');
  const [status, line] = [fix.getByRole('status'), lab.root.locator('.fix-status')];
  await expect(line).toHaveCount(0);
  await fix.getByRole('button', { name: 'Show me where' }).click();
  await expect(lab.root.locator('.is-highlighted').last()).toHaveText('else body.y += dy;');

  await lab.rewrite((text) => `${text}// Mine.\n`);
  await expect(status).toContainText('Not yet. The fox should slide left');
  await fix.getByText('One solution').click();
  await fix.getByRole('button', { name: 'Put this code in the lab' }).click();
  await expect(status).toContainText('Goal met');
  await expect(line).toContainText('Goal met');

  await fix.getByRole('button', { name: 'Undo' }).click();
  expect(await lab.text()).toContain('// Mine.');
  await page.reload();
  await expect(status).toContainText('Not yet. The fox should slide left');
});
