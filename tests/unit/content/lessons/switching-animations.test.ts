import { describe, expect, test } from 'vitest';
import { getLab } from '../../../../src/content/catalogue.ts';
import page from '../../../../src/content/docs/lessons/switching-animations.mdx?raw';
import { hold, players } from '../../../support/sandbox.ts';

const FINISHED = 'switching-animations';
const DIRECTIONS = ['right', 'up', 'left', 'down'];

/** The lines that the page tells the reader to type, in its order. */
const [GUARD, FROM_SPEED, PLAY_POSE, MIRROR] = [...page.matchAll(/```ts\n(.*)\n```/g)].map(
  ([, line]) => line,
);

const column = (path, field) => path.map((player) => player[field]);
const seen = (path, field) => [...new Set(column(path, field))];
const edit = (lab, file, from, to) => ({ [file]: getLab(lab).program[file].replace(from, to) });
const demo = (lab, files = {}) => players({ lab, files, inputs: getLab(lab).demo });

/** A small room, all at negative coordinates, with the fox at a fractional place in it. */
const ROOM = {
  level: { rows: ['#####', '#...#', '#...#', '#...#', '#####'], left: -8, top: -8 },
  player: { x: -88.3, y: -84.6 },
};

describe('restarting', () => {
  const lab = 'switching-animations-reset';
  const inputs = [hold(21), hold(32, 'right')];

  test('resetting on every tick shows only frame 0', async () => {
    const path = await players({ lab, inputs });
    expect(seen(path, 'frame')).toEqual([0]);
    expect(Math.max(...column(path, 'localFrame'))).toBe(0.25);
  });

  test('once mended, and in the finished code, the run plays from its start', async () => {
    const files = edit(lab, 'play.ts', 'void {', `void {\n${GUARD}`);
    for (const scenario of [{ lab, files }, { lab: FINISHED }]) {
      const path = (await players({ ...scenario, inputs })).slice(21);
      expect(column(path, 'frame')).toEqual(path.map((_, at) => Math.floor(at / 4)));
    }
  });

  test.each([
    ['up', 8],
    ['left', 0],
    ['down', 24],
  ])(
    'at 6 ticks a frame, turning %s on tick 8 reaches local frame 2 on tick 13',
    async (way, first) => {
      const path = await players({
        lab: FINISHED,
        constants: { PLAY_RATE: 2 / 3 },
        inputs: [hold(7, 'right'), hold(6, way)],
      });
      expect(column(path.slice(-2), 'frame')).toEqual([first + 1, first + 2]);
    },
  );
});

describe('at a wall', () => {
  const lab = 'switching-animations-wall';

  test('animating from the input runs on the spot', async () => {
    const path = await players({ lab, inputs: [hold(60, 'right')] });
    expect(path.at(-1)).toMatchObject({ vx: 0, speed: 1.5, animation: 'run' });
  });

  test('animating from the speed stands, but runs along the wall', async () => {
    const files = edit(lab, 'update.ts', /const moving.*/, FROM_SPEED);
    const inputs = [hold(60, 'right'), hold(5, 'right', 'down')];
    const path = await players({ lab, files, inputs });
    expect([path[59].animation, path[64].animation]).toEqual(['idle', 'run']);
  });

  test.each(DIRECTIONS)('the finished fox stands, and looks %s', async (way) => {
    for (const WALK_SPEED of [0.7, 23]) {
      const constants = { WALK_SPEED };
      const path = await players({ lab: FINISHED, ...ROOM, constants, inputs: [hold(45, way)] });
      expect(seen(path.slice(-8), 'animation')).toEqual(['idle']);
      expect(path.at(-1).facing).toBe(DIRECTIONS.indexOf(way));
    }
  });
});

describe('the hat', () => {
  const lab = 'switching-animations-hat';
  /** The local frame just before and just after each change of set. */
  const swaps = (path) =>
    path.flatMap((now, at) =>
      at > 0 && now.spriteSet !== path[at - 1].spriteSet
        ? [[path[at - 1].localFrame, now.localFrame]]
        : [],
    );

  test('play cuts the stride off halfway, at the coin and at the bush', async () => {
    const found = swaps(await demo(lab));
    expect(found).toHaveLength(2);
    for (const [before, after] of found) {
      expect(Math.abs(before - 4)).toBeLessThanOrEqual(1);
      expect(after).toBe(0.25);
    }
  });

  test('playPose keeps the stride, as does the finished code', async () => {
    const mended = await demo(lab, edit(lab, 'update.ts', /play\(player.*/, PLAY_POSE));
    expect(swaps(mended).map(([before, after]) => (after - before + 8) % 8)).toEqual([0.25, 0.25]);

    const finished = await demo(FINISHED);
    expect(swaps(finished).map(([before, after]) => (after - before + 8) % 8)).toEqual([
      0.25, 0.25,
    ]);
    expect(seen(finished, 'animation')).toEqual(['idle', 'run', 'hat-run', 'hat-idle']);
  });
});

describe('mirroring', () => {
  const lab = 'switching-animations-hat';
  const adding = (line) => edit(lab, 'update.ts', /animate\(player.*/, `$&\n${line}`);
  const runLeft = (files) => players({ lab, files, inputs: [hold(32, 'left')] });

  test('flipping alone flips the frames that already look left', async () => {
    const path = await runLeft(adding('player.flipped = player.facing === 2;'));
    expect(path[0]).toMatchObject({ flipped: true, frame: 16 });
  });

  test('mirror runs left on frames 0 to 7', async () => {
    const path = await runLeft(adding(MIRROR));
    expect(seen(path, 'frame')).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(seen(path, 'flipped')).toEqual([true]);
  });

  test('the finished fox stays flipped when it stops, until it turns', async () => {
    const path = await players({
      lab: FINISHED,
      inputs: [hold(1, 'left'), hold(1), hold(1, 'up')],
    });
    expect(column(path, 'flipped')).toEqual([true, true, false]);
    expect(column(path, 'frame')).toEqual([0, 0, 8]);
  });
});
