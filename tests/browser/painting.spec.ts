import { expect, labOn, openLab, PHONE, test } from './support.ts';

const ID = 'tile-maps';
/** The player starts at x 40 in row 4, so a wall in column 6 stops their mask with x here. */
const AT_THE_WALL = 91;

/** The middle of a cell of the 16-column map, in the page's pixels. */
async function middleOf(lab, column, row) {
  const { x, y, width } = await lab.stage.boundingBox();
  return [x + ((column + 0.5) * width) / 16, y + ((row + 0.5) * width) / 16];
}

async function drag(page, lab, from, to) {
  await page.mouse.move(...(await middleOf(lab, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(lab, ...to)));
  await page.mouse.up();
}

/** What is drawn in the middle of a cell, clear of its neighbours' outlines. */
function pixelsOf(lab, column, row) {
  return lab.stage.locator('canvas').evaluate(
    (canvas, cell) => {
      const size = canvas.width / 16;
      const [x, y] = cell.map((index) => (index + 0.5) * size);
      return String(canvas.getContext('2d').getImageData(x, y, 2, 2).data);
    },
    [column, row],
  );
}

const columnOf = (text, column) => text.replace(/(.+)\n/g, (_, row) => row[column]);

test('a wall painted in live play stops the player, who stays put, and survives a reload', async ({
  page,
}) => {
  test.slow();
  let lab = await openLab(page, ID);
  await lab.takeOver();
  await lab.hold('ArrowLeft', 30);
  expect(await lab.value('x')).toBe(21);

  await lab.button('Walls #, solid').click();
  await drag(page, lab, [6, 2], [6, 5]);
  await lab.advance(5);
  expect(await lab.value('x')).toBe(21);
  await lab.hold('ArrowRight', 70);
  expect(await lab.value('x')).toBe(AT_THE_WALL);

  await page.reload();
  lab = await labOn(page, ID).ready();
  await lab.takeOver();
  await lab.hold('ArrowRight', 70);
  expect(await lab.value('x')).toBe(AT_THE_WALL);
  await lab.tab('walls.txt').click();
  expect(columnOf(await lab.text(), 6)).toBe('#.####.#');
});

test('art is seen and stops nothing, and walls are seen only when asked for', async ({ page }) => {
  const lab = await openLab(page, ID);
  await lab.takeOver();
  await lab.button('Art 1, stone').click();
  await drag(page, lab, [6, 3], [6, 5]);
  await lab.hold('ArrowRight', 70);
  expect(await lab.value('x')).toBeGreaterThan(AT_THE_WALL + 16);

  await page.keyboard.press('KeyP');
  await lab.status('paused');
  // A stroke is drawn in steps, and is whole once its last cell has changed.
  const grass = await pixelsOf(lab, 3, 1);
  await drag(page, lab, [2, 1], [3, 1]);
  await expect.poll(() => pixelsOf(lab, 3, 1)).not.toBe(grass);

  const [withArt, bare] = [await lab.picture(), await pixelsOf(lab, 13, 6)];
  await lab.button('Walls #, solid').click();
  await expect.poll(lab.picture).not.toBe(withArt);
  await drag(page, lab, [13, 6], [13, 6]);
  await expect.poll(() => pixelsOf(lab, 13, 6)).not.toBe(bare);
  await lab.button('Show walls').click();
  await expect.poll(lab.picture).toBe(withArt);
});

test('a bad character is named, and the last good map keeps running', async ({ page }) => {
  const lab = await openLab(page, ID);
  await lab.tab('walls.txt').click();
  await lab.rewrite((text) => text.replace('#.', '#x'));
  await expect(lab.alert).toContainText('walls.txt:2 Character 2 is "x", which is not a tile.');
  await lab.status('stale');
  await lab.button('Reset').click();
  await lab.status('running');
});

test('Undo in the editor takes paint back', async ({ page }) => {
  const lab = await openLab(page, ID);
  await lab.openEditor('art.txt');
  await lab.button('Art 2, crate').click();
  await drag(page, lab, [6, 3], [6, 3]);
  await expect(lab.button('Reset')).toBeEnabled();
  await lab.focusEditor();
  await page.keyboard.press('Control+z');
  await expect(lab.button('Reset')).toBeDisabled();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger paints, but only while a brush is held', async ({ page, context }) => {
    const lab = await openLab(page, ID);
    await page.touchscreen.tap(...(await middleOf(lab, 6, 1)));
    await lab.button('Art 2, crate').tap();

    const screen = await context.newCDPSession(page);
    for (const [type, row] of Object.entries({ touchStart: 3, touchMove: 6 })) {
      const [x, y] = await middleOf(lab, 6, row);
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(async () => columnOf(await lab.text(), 6)).toBe('10022221');
  });
});
