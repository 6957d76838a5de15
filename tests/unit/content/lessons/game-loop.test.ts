import { describe, expect, test } from 'vitest';
import { getLab } from '../../../../src/content/catalogue.ts';
import page from '../../../../src/content/docs/lessons/game-loop.mdx?raw';
import { hold, players, run } from '../../../support/sandbox.ts';

/** The lines that the page tells the reader to type, in its order. */
const [UP_AND_DOWN, COUNT_TIME] = [...page.matchAll(/```ts\n([^`]*)\n```/g)].map(
  ([, lines]) => lines,
);

const edit = (lab, file, from, to) => ({ [file]: getLab(lab).program[file].replace(from, to) });
const labels = ({ trace }) => trace.shapes.flatMap(({ text }) => text ?? []);

async function framesOf(scenario) {
  const { frames, fault } = await run(scenario);
  expect(fault).toBeUndefined();
  return frames;
}

/** How far the 30, 60 and 144 Hz foxes go. */
async function race(lab, { x = 0, inputs = [hold(60, 'right')], ...rest } = {}) {
  const frames = await framesOf({
    lab,
    level: { rows: ['.'] },
    player: { x, y: 0 },
    inputs,
    ...rest,
  });
  const { player, actors } = frames.at(-1);
  return [actors[0], player, actors[1]].map((fox) => fox.x - x);
}

describe('the first lab', () => {
  const lab = 'game-loop-coins';
  const inputs = getLab(lab).demo;

  test('has coins out of reach until the reader adds up and down', async () => {
    expect(labels((await framesOf({ lab, inputs })).at(-1))).toEqual(['4 of 8 coins']);
    const files = edit(lab, 'update.ts', '// 2. Move.', UP_AND_DOWN);
    expect(labels((await framesOf({ lab, inputs, files })).at(-1))).toEqual(['8 of 8 coins']);
  });

  test('brings the coins back after the last is taken', async () => {
    const files = edit(lab, 'update.ts', '// 2. Move.', UP_AND_DOWN);
    const frames = await framesOf({ lab, files, inputs: [...inputs, hold(120)] });
    expect(labels(frames.at(-1))).toEqual(['0 of 8 coins']);
  });

  test('goes from 100 to -20 in a second of holding left', async () => {
    const path = await players({ lab, player: { x: 100 }, inputs: [hold(60, 'left')] });
    expect(path.at(-1).x).toBe(-20);
  });
});

test("the figure spells out a tick with the tick's own numbers", async () => {
  const [frame] = await framesOf({ lab: 'game-loop-tick', inputs: [hold(1, 'up')] });
  expect(labels(frame)).toEqual(
    expect.arrayContaining(['up', 'x = 100 + 0', 'y = 100 - 2', 'at 100, 98']),
  );
});

describe('one tick for each frame', () => {
  const lab = 'game-loop-race';

  test('goes 60, 120 and 288 px in a second', async () => {
    expect(await race(lab)).toEqual([60, 120, 288]);
  });

  test('is a dead heat once mended, with the same frames as before', async () => {
    const files = edit(lab, 'loop.ts', 'tick(game);', COUNT_TIME);
    const last = (await framesOf({ lab, files, inputs: getLab(lab).demo })).at(-1);
    expect(labels(last)).toEqual(
      [30, 60, 144].flatMap((hz) => [`${hz} Hz: ${hz} frames, 60 ticks`, '120 px']),
    );
  });
});

describe('the finished loop', () => {
  const lab = 'game-loop';

  test.each([
    ['right', 0, 0, 2],
    ['left', -40.25, 7, 2],
    ['right', -1000.5, 33, 0.25],
    ['left', 3, 4, 50],
  ])(
    'goes the same way %s on every display, from x %d after %i ticks',
    async (way, x, wait, speed) => {
      const inputs = [hold(wait + 1), hold(60, way), hold(2)];
      const distance = (way === 'right' ? 60 : -60) * speed;
      expect(await race(lab, { x, inputs, constants: { WALK_SPEED: speed } })).toEqual([
        distance,
        distance,
        distance,
      ]);
    },
  );

  test('goes 120 px in each of ten seconds, with no drift', async () => {
    expect(await race(lab)).toEqual([120, 120, 120]);
    expect(await race(lab, { inputs: [hold(600, 'right')] })).toEqual([1200, 1200, 1200]);
  });

  test('needs a speed of 4 at 30 ticks a second', async () => {
    expect(await race(lab, { constants: { TICK_RATE: 30 } })).toEqual([60, 60, 60]);
    expect(await race(lab, { constants: { TICK_RATE: 30, WALK_SPEED: 4 } })).toEqual([
      120, 120, 120,
    ]);
  });

  test('runs only 8 ticks after a stall of a minute', async () => {
    const files = edit(lab, 'display.ts', '1 / fox.hz', '60');
    const [player] = await players({ lab, files, player: { x: 0 }, inputs: [hold(1, 'right')] });
    expect(player.x).toBe(16);
  });

  test('can be a step out at 30 Hz after a press of an odd length', async () => {
    expect(await race(lab, { inputs: [hold(5, 'right'), hold(3)] })).toEqual([8, 10, 10]);
  });
});
