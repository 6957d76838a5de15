import { expect, openLab, test } from './support.ts';

/** Each goes on line 3 of update.ts, and waits for a key, so that it strikes in mid-play. */
const RUNAWAYS = {
  'an endless loop': ['while (true) {}', /update\.ts:3.*loop/],
  'runaway recursion': ['(function dig() { dig(); })();', /update\.ts:3.*itself/],
  'a memory hog': [
    'for (const all = []; ; ) all.push(Array(1e6).fill(0));',
    /update\.ts:3.*memory/,
  ],
  'a throw': ["throw new Error('Oh dear');", /update\.ts:3.*Oh dear/],
  'a NaN': ['player.x = 0 / 0;', /update\.ts:3.*player\.x.*NaN/],
  'a misspelt name': ['playr.x += 1;', /update\.ts:3.*playr.*player/],
  'slow work inside a built-in': [
    'for (const all = Array(2e6).fill(0); ; ) all.indexOf(1);',
    /Timed out/,
  ],
};

const updateWith = (line) => () =>
  `export function update(player, input, world) {\n  if (input.held.right) player.x += 1;\n  ${line}\n}\n`;

for (const [name, [code, message]] of Object.entries(RUNAWAYS)) {
  test(`${name} stops the lab with a message, and the next edit recovers`, async ({ page }) => {
    const lab = await openLab(page, 'facing');
    await lab.takeOver();
    await lab.tab('update.ts').click();
    await lab.rewrite(updateWith(`if (input.held.jump) { ${code} }`));
    await lab.hold('ArrowRight', 10);
    const x = await lab.value('x');

    await page.keyboard.press('Space');
    await lab.status('error');
    await expect(lab.alert).toHaveText(message);
    expect(await lab.text()).toContain(code);

    await lab.rewrite(updateWith('player.y = 77;'));
    await lab.status('running');
    await expect(lab.alert).toBeHidden();
    expect([await lab.value('x'), await lab.value('y')]).toEqual([x, 77]);
  });
}

test('an endless loop typed into Monaco leaves the old code running', async ({ page }) => {
  const lab = await openLab(page, 'facing');
  await lab.takeOver();
  await lab.openEditor('update.ts');
  await lab.typeUnder('export function update', 'while (true);');
  await lab.status('stale');
  await expect(lab.alert).toContainText('loop');
  await expect(lab.stage).toContainText('Old code');
  await expect(lab.root.locator('.monaco-editor .is-faulty')).toBeVisible();
  await lab.advance(10);

  await page.keyboard.press('Control+Shift+k');
  await lab.status('running');
});

test('a log flood is cut short and named, and the game goes on', async ({ page }) => {
  const lab = await openLab(page, 'facing');
  await lab.takeOver();
  await lab.tab('update.ts').click();
  await lab.rewrite(updateWith('for (let i = 0; i < 5000; i++) console.log(i);'));
  await expect(lab.root.getByLabel('Console')).toContainText('update.ts:3: Too many logs');
  await lab.advance(10);

  await lab.rewrite(updateWith("console.log('calm');"));
  await expect(lab.root.getByLabel('Console')).toHaveText(/calm$/);
  await lab.status('running');
});

test('a program finds no network, storage or page', async ({ page }) => {
  const lab = await openLab(page, 'facing');
  await lab.tab('update.ts').click();
  const names = 'fetch XMLHttpRequest WebSocket indexedDB localStorage document postMessage Math';
  const found = `'${names}'.split(' ').filter((name) => name in Function('return this')())`;
  await lab.rewrite(updateWith(`player.state = ${found}.join();`));
  await expect.poll(() => lab.value('state')).toBe('Math');
});
