import { expect, labOn, test } from './support.ts';

test('Python is explained in both editors, and in the result of a check', async ({ page }) => {
  await page.goto('/exercises/sprint-switch/');
  const lab = await labOn(page, 'sprint-switch').ready();
  await lab.focusEditor();
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText("const wrong: number = 'text';\n");
  await expect(lab.root.locator('.squiggly-error')).toHaveCount(1);
  await page.keyboard.insertText('const both = 1 and 2;');
  await expect(lab.alert).toContainText('and is Python. In TypeScript, type &&.');
  await expect(lab.root.locator('.squiggly-error')).toHaveCount(0);

  // The demo never holds left, and the checks do.
  const body = `if (input.pressed.dash) player.sprinting = !player.sprinting;
    if (input.held.left) player.flipped = True;`;
  await lab.root.locator('.code-actions').getByRole('button', { name: 'More' }).click();
  await lab.rewrite(() => `export function switchSprint(player, input) { ${body} }`);
  await expect(lab.root.locator('.warning-note')).toContainText('True is Python');
  await lab.button('Check my code').click();
  await expect(lab.root.locator('.result')).toContainText('True is Python');
});
