/** Files and programs that ask the renderer for too much. Memory is counted in canvas pixels. */
import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { customAssignment } from '../support/custom-exercise.ts';
import { expect, labOn, openLab, test, upload } from './support.ts';
import { projectOn } from './workshop.ts';

const sample = (name) => readFileSync(`tests/inputs/oversized/${name}.json`, 'utf8');

/** Gives a way to ask how many million pixels all the canvases so far have had. */
async function countPixels(page) {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (...options) {
      window.canvases.add(this);
      return getContext.apply(this, options);
    };
  });
  return () =>
    page.evaluate(
      () => [...window.canvases].reduce((sum, each) => sum + each.width * each.height, 0) / 1e6,
    );
}

for (const name of ['share-camera', 'share-4096', 'share-tall']) {
  test(`${name} opens and plays at an ordinary cost`, async ({ page }) => {
    const pixels = await countPixels(page);
    await page.goto('/shared/', { waitUntil: 'networkidle' });
    await upload(page, 'Open a shared file', 'share.json', sample(name));
    const lab = await labOn(page, 'facing').ready();
    await expect.poll(lab.colours).toBeGreaterThan(3);
    await lab.button('Pause').click();
    await lab.status('paused');
    expect(await pixels()).toBeLessThan(30);
    expect((await lab.stage.boundingBox()).height).toBeLessThan(700);
  });
}

test('a project with huge pictures and extreme numbers plays at an ordinary cost', async ({
  page,
}) => {
  const png = encode({ width: 16, height: 16, data: new Uint8Array(1024).fill(200) });
  const cut = { left: 0, top: 0, width: 8192, height: 8192 };
  const cuts = Array.from({ length: 2048 }, (_, left) => ({ ...cut, left }));
  const strip = {
    ...cut,
    image: 'a',
    cuts,
    frames: 2048,
    fps: 60,
    directions: 1,
    originX: 0,
    originY: 0,
  };
  const layer = { name: '', rows: Array(300).fill('0'.repeat(300)), left: 0, top: 0, opacity: 1 };
  const skin = {
    images: { a: `data:image/png;base64,${Buffer.from(png).toString('base64')}` },
    strips: { idle: strip, run: strip },
    scenery: {
      tileSets: [],
      tiles: [{ ...cut, image: 'a' }],
      layers: Array(64).fill({ ...layer, cellWidth: 1, cellHeight: 1, offsetX: 0, offsetY: 0 }),
      plain: { rows: [], left: 0, top: 0 },
    },
  };
  const update = `export function update(player, input, world) {
    const far = world.tick < 20 ? 0 : (-7) ** (world.tick % 300);
    Object.assign(world.camera, { left: far, top: far, width: far, height: far });
    Object.assign(player, { vx: far, angle: world.tick * 15, frame: world.tick % 2048 });
  }`;
  const { scene } = customAssignment().exercises[0].own;
  const project = { ...scene, skin, name: 'Huge', files: { 'update.ts': update } };

  const pixels = await countPixels(page);
  await page.goto('/workshop/', { waitUntil: 'networkidle' });
  const file = JSON.stringify({ format: 'framestep-project', version: 1, ...project });
  await upload(page, 'Open a project file', 'huge.json', file);
  const lab = await projectOn(page);
  await expect.poll(lab.colours).toBeGreaterThan(1);
  await lab.advance(60);
  expect(await pixels()).toBeLessThan(60);
});

test('after a reload, broken code is not said to have a last good version', async ({ page }) => {
  const lab = await openLab(page, 'dash');
  await lab.rewrite((text) => `${text}\n(`);
  await expect(lab.alert).toContainText('The last code that worked');
  await page.reload();
  await lab.ready();
  await expect(lab.alert).toContainText('The original code is running');
});
