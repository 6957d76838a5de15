import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { getFix, getLab } from '../../../../src/content/catalogue.ts';
import page from '../../../../src/content/docs/lessons/game-loop.mdx?raw';
import { judgeFix } from '../../../../src/grading/fix.ts';
import { hold, players, run, withSandbox } from '../../../support/sandbox.ts';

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

describe('the coins', () => {
  const lab = 'game-loop-coins';
  const inputs = getLab(lab).demo;

  test('are out of reach until the reader adds up and down', async () => {
    expect(labels((await framesOf({ lab, inputs })).at(-1))).toEqual(['4 of 8 coins']);
    const files = getFix(lab).fixed;
    expect(labels((await framesOf({ lab, inputs, files })).at(-1))).toEqual(['8 of 8 coins']);
  });

  test('come back after the last is taken', async () => {
    const files = getFix(lab).fixed;
    const frames = await framesOf({ lab, files, inputs: [...inputs, hold(120)] });
    expect(labels(frames.at(-1))).toEqual(['0 of 8 coins']);
  });
});

test('a second at 0.5 px a tick goes from 100 to 130', async () => {
  const lab = 'game-loop-tick';
  const path = await players({ lab, constants: { WALK_SPEED: 0.5 }, inputs: getLab(lab).demo });
  expect([path[19].x, path[79].x]).toEqual([100, 130]);
});

test("the figure shows a tick with the tick's own numbers", async () => {
  const [frame] = await framesOf({ lab: 'game-loop-tick', inputs: [hold(1, 'up')] });
  expect(labels(frame)).toEqual(
    expect.arrayContaining(['up', 'x = 100 + 0', 'y = 100 - 2', 'at 100, 98']),
  );
});

describe('one tick for each frame', () => {
  const lab = 'game-loop-race';

  test('goes 60, 120 and 288 px in a second', async () => {
    expect(await race(lab)).toEqual([60, 120, 288]);
    expect(await race(lab, { constants: { WALK_SPEED: 1 } })).toEqual([30, 60, 144]);
  });

  test('is also fixed by a variable timestep', async () => {
    const scaled = 'const x = game.x; tick(game); game.x = x + game.vx * seconds * TICK_RATE;';
    const program = { ...getLab(lab).program, ...edit(lab, 'loop.ts', 'tick(game);', scaled) };
    const judge = (sandbox) => judgeFix(getFix(lab).cases, getLab(lab), program, sandbox);
    expect(await withSandbox(judge)).toEqual({ met: true });
  });

  test('is a tie once fixed, with the same frames as before', async () => {
    const files = getFix(lab).fixed;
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

describe("the page's own game.html", () => {
  const [, script] = /<script>(.*)<\/script>/s.exec(page);

  function open() {
    const game = { window: {}, time: 0 };
    const pen = { clearRect() {}, fillRect: (x) => Object.assign(game, { x }) };
    runInNewContext(script, {
      window: game.window,
      document: { querySelector: () => ({ getContext: () => pen }) },
      performance: { now: () => 0 },
      requestAnimationFrame: (next) => Object.assign(game, { next }),
    });
    game.window.onkeydown({ code: 'ArrowRight' });
    game.frame = (milliseconds) => {
      const { next } = game;
      game.next = undefined;
      game.time += milliseconds;
      next(game.time);
    };
    return game;
  }

  test.each([30, 60, 144])('moves 120 px in a second at %i Hz', (hz) => {
    const game = open();
    for (let frame = 0; frame < hz; frame++) game.frame(1001 / hz);
    expect(game.x).toBe(20 + 120);
  });

  test('runs only 8 ticks after a pause of a minute, and stops when it loses the focus', () => {
    const game = open();
    game.frame(60_000);
    game.window.onblur();
    game.frame(100);
    expect(game.x).toBe(20 + 16);
  });
});
