import { describe, expect, test } from 'vitest';
import { loadArt } from '../../../../src/build/art/index.ts';
import { getLab } from '../../../../src/content/catalogue.ts';
import { LAYER_WIDTH } from '../../../../src/engine/api/backdrop.ts';
import { layerFlaw, layerTravel } from '../../../../src/engine/screen.ts';
import { LAYERS, TRACE_LIMITS } from '../../../../src/engine/trace.ts';
import { hold, run, updateWith } from '../../../support/sandbox.ts';

async function film(scenario) {
  const { frames, fault } = await run({ lab: 'parallax', ...scenario });
  expect(fault).toBeUndefined();
  return frames;
}
const flaws = (frame) => LAYERS.map((layer) => layerFlaw(frame, frame.camera.width, layer));
const flawed = (frames) => frames.filter((frame) => flaws(frame).some(Boolean));

/** Runs only the layers, with the camera placed by an expression. */
const withCamera = (left, width = 320) =>
  updateWith(
    `Object.assign(world.camera, { left: ${left}, width: ${width} }); parallax(world.camera);`,
    "import { parallax } from './parallax';",
  );

describe('the finished parallax', () => {
  test.each([1, -1])('slides at 0, 0.1, 0.2 and 0.4 as the camera goes %i', async (sign) => {
    const files = withCamera(`${sign} * 100 * (world.tick - 11)`);
    const frames = await film({ files, inputs: [hold(21)] });
    const slid = LAYERS.map((layer) => layerTravel(frames, layer).x);
    expect(slid).toEqual([0, -200 * sign, -400 * sign, -800 * sign]);
  });

  test.each([160, 320, 700])('has no seam anywhere on a screen %i px wide', async (width) => {
    const files = withCamera('(world.tick - 60) * 61.25', width);
    expect(flawed(await film({ files, inputs: [hold(120)] }))).toEqual([]);
  });

  test('draws from back to front, and stays still while the camera does', async () => {
    const frames = await film({ inputs: [hold(4, 'right'), hold(10)] });
    expect(frames.at(-1).player.x).toBeGreaterThan(1);
    expect(frames.at(-1).trace.layers).toEqual(frames[0].trace.layers);
    expect([...new Set(frames[0].trace.layers.map(({ layer }) => layer))]).toEqual(LAYERS);
  });
});

describe('wrapping with % alone', () => {
  const lab = 'parallax-gap';
  const inputs = getLab(lab).demo;

  test('leaves 40 px of the near mountains out at -100, on tick 74', async () => {
    const frame = (await film({ lab, inputs }))[73];
    expect(frame.camera.left).toBe(-100);
    expect(flaws(frame)).toEqual([0, 10, 20, 40]);
  });

  test('shows in the demo, and only left of 0', async () => {
    const bad = flawed(await film({ lab, inputs }));
    expect(bad.length).toBeGreaterThan(120);
    expect(bad.every(({ camera }) => camera.left < 0)).toBe(true);
  });
});

test('both copies jump back between ticks 111 and 112', async () => {
  const frames = await film({ lab: 'parallax-copies', inputs: [hold(112, 'right')] });
  expect(frames.slice(-2).map(({ trace }) => trace.watches[1].value)).toEqual([319, 1]);
});

test('a bush 4 times as far away slides 15 px in 60', async () => {
  const frames = await film({
    lab: 'parallax-depth',
    constants: { DISTANCE: 4 },
    inputs: [hold(60, 'right')],
  });
  expect(frames.at(-1).trace.shapes.flatMap(({ text }) => text ?? [])).toEqual([
    'camera moved 60 px',
    'crate slid 60 px',
    'bush slid 15 px',
  ]);
});

describe('drawLayer', () => {
  const tick = (body) =>
    run({
      lab: 'parallax',
      files: updateWith(body, "import { drawLayer } from 'framestep';"),
      inputs: [hold(2)],
    });

  test('lasts for one tick, and rounds neighbouring copies the same way', async () => {
    const { frames } = await tick(`if (world.tick > 1) return;
      for (const copy of [0, 320]) drawLayer('far', copy - 10.500000000000002, 2.6);`);
    expect(frames[0].trace.layers).toEqual([
      { layer: 'far', x: -10, y: 3 },
      { layer: 'far', x: 310, y: 3 },
    ]);
    expect(frames[1].trace.layers).toBeUndefined();
  });

  test('keeps only so many copies', async () => {
    const { frames } = await tick("for (let x = 0; x < 500; x++) drawLayer('sky', x);");
    expect(frames[0].trace.layers).toHaveLength(TRACE_LIMITS.layers);
  });

  test.each([
    ["drawLayer('cloud', 0);", 'sky, clouds, far, near, but not cloud'],
    ["drawLayer('far', player.drift + 1);", 'a number of pixels for far, but got NaN'],
  ])('refuses %s', async (body, message) => {
    const { fault } = await tick(body);
    expect(fault).toMatchObject({ file: 'update.ts', line: 3 });
    expect(fault.message).toContain(message);
  });
});

test.each(LAYERS)('the two ends of the %s picture join', (layer) => {
  const [rows] = loadArt().strips.find(({ name }) => name === `hill-${layer}`).frames;
  const changes = (a, b) => rows.filter((row) => row[a] !== row[b]).length;
  const inside = rows[0].slice(1).map((_, x) => changes(x, x + 1));
  expect(rows[0]).toHaveLength(LAYER_WIDTH);
  expect(changes(LAYER_WIDTH - 1, 0)).toBeLessThanOrEqual(Math.max(...inside));
});
