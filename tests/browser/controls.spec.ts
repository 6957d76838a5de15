import { expect, labOn, openLab, PHONE, reveal, test, unfold } from './support.ts';

test('a lab takes keys only while focused, says so, and lets go on Escape', async ({ page }) => {
  const lab = await openLab(page, 'facing');
  await page.keyboard.press('KeyD');
  await expect(lab.stage).toContainText('Click to play');
  await expect(lab.button('Demo')).toBeDisabled();

  await lab.stage.click();
  await expect(lab.stage).toContainText('Keys on');
  await page.keyboard.down('KeyA');
  await expect.poll(() => lab.value('speed')).toBeGreaterThan(0);
  await expect(lab.button('Demo')).toBeEnabled();

  await page.keyboard.press('Escape');
  await expect(lab.stage).toContainText('Click to play');
  await expect.poll(() => lab.value('speed')).toBe(0);
});

test('a key that is down when focus leaves is released', async ({ page }) => {
  const lab = await openLab(page, 'facing');
  await lab.takeOver();
  await page.keyboard.down('ArrowLeft');
  await expect.poll(() => lab.value('speed')).toBeGreaterThan(0);
  await lab.tab('update.ts').click();
  await expect.poll(() => lab.value('speed')).toBe(0);
});

test('keys go by position, and a tap shorter than a tick counts', async ({ page }) => {
  const lab = await openLab(page, 'facing');
  await lab.takeOver();
  const x = await lab.value('x');
  // On a French keyboard, the key in A's place types Q.
  await lab.stage.evaluate((stage) => {
    for (const type of ['keydown', 'keyup']) {
      stage.dispatchEvent(new KeyboardEvent(type, { code: 'KeyA', key: 'q' }));
    }
  });
  await expect.poll(() => lab.value('x')).toBe(x - 1.5);
});

test('a click dashes toward the pointer, and the diagram follows', async ({ page }) => {
  const lab = await openLab(page, 'dash');
  await lab.takeOver();
  const [x, y] = [await lab.value('x'), await lab.value('y')];
  await unfold(lab.root);
  await lab.root.getByLabel('Slow motion').selectOption('0.25');
  const scale = (await lab.stage.boundingBox()).width / 320;
  await lab.stage.click({ position: { x: scale * (x + 75), y: scale * y } });
  await expect(lab.root.locator('.diagram .is-current')).toHaveText('dash');
  await expect(lab.root.locator('.diagram .is-taken')).toHaveCount(1);
  await expect(lab.root.locator('.diagram .is-current')).toHaveText('move');
  expect(await lab.value('x')).toBeCloseTo(x + 63, 0);
});

test('a gamepad steers the focused lab', async ({ page }) => {
  await page.addInitScript(() => {
    window.pad = { mapping: 'standard', axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [null, window.pad];
  });
  const lab = await openLab(page, 'facing');
  await lab.takeOver();
  await page.evaluate('pad.axes = [-0.9, 0.1]');
  await expect.poll(() => lab.value('direction')).toBe(180);
  await page.evaluate('pad.axes = [0, 0]; pad.buttons[13] = { pressed: true }');
  await expect.poll(() => lab.value('direction')).toBe(270);
});

test('pause, step, scrub, Loop that and Demo', async ({ page }) => {
  const lab = await openLab(page, 'acceleration');
  await lab.slider('Timeline').fill('128');
  await lab.status('paused');
  await expect.poll(() => lab.value('vx')).toBe(6);
  await lab.button('Step back').click();
  await expect.poll(lab.tick).toBe(127);
  await lab.button('Step forward').click();
  await expect.poll(lab.tick).toBe(128);

  await lab.takeOver();
  await lab.hold('ArrowLeft', 20);
  await lab.button('Loop that').click();
  await expect(lab.stage).toContainText('Demo');
  await expect.poll(() => lab.value('vx'), { intervals: [20] }).toBeLessThan(0);
  await lab.stage.press('KeyC');
  await lab.button('Demo').click();
  await expect(lab.stage).toContainText('Demo');
});

test('each overlay changes the stage', async ({ page }) => {
  const lab = await openLab(page, 'dash');
  await lab.slider('Timeline').fill('10');
  await lab.status('paused');
  await lab.tab('update.ts').click();
  await lab.rewrite((text) =>
    `import { isSolid } from 'framestep';\n${text}`.replace(
      /}\s*$/,
      'isSolid(world.level, 40, 40);}',
    ),
  );
  for (const name of ['Grid', 'Mask', 'Velocity', 'Probes']) {
    const before = await lab.picture();
    await lab.button(name).click();
    await expect.poll(async () => (await lab.picture()) !== before, name).toBe(true);
  }
  await lab.button('Strip').click();
  await expect(lab.root.locator('.strip .is-current')).toHaveText(`${await lab.value('frame')}`);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('buttons steer, and the code opens in a text box', async ({ page }) => {
    await page.goto('/lessons/facing/');
    const lab = labOn(page, 'facing');
    await reveal(lab.stage);
    await lab.status('running');
    await lab.button('left').tap();
    await expect(lab.button('Demo')).toBeEnabled();
    await expect.poll(() => lab.value('direction')).toBe(180);
    await expect.poll(() => lab.value('speed')).toBe(0);

    await lab.tab('animate.ts').tap();
    await lab.button('Edit code').tap();
    const box = lab.root.getByLabel('Code of animate.ts');
    await box.fill('export function animate(actor) { actor.frame = 9; }');
    await expect.poll(() => lab.value('frame')).toBe(9);
    await expect(lab.stage).toBeInViewport({ ratio: 0.95 });
  });
});
