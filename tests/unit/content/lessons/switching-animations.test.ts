import { describe, expect, test } from 'vitest';
import { getLab } from '../../../../src/content/catalogue.ts';
import { hold, players } from '../../../support/sandbox.ts';

const FINISHED = 'switching-animations';
const DIRECTIONS = ['right', 'up', 'left', 'down'];

const column = (path, field) => path.map((player) => player[field]);
const seen = (path, field) => [...new Set(column(path, field))];
const demo = (lab, constants = {}) => players({ lab, constants, inputs: getLab(lab).demo });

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

  test('in the finished code, the run plays from its start', async () => {
    const path = (await players({ lab: FINISHED, inputs })).slice(21);
    expect(column(path, 'frame')).toEqual(path.map((_, at) => Math.floor(at / 4)));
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

  test('the demo runs against the wall, and then slides down it', async () => {
    const path = await demo(lab);
    expect(path[99]).toMatchObject({ vx: 0, vy: 0, speed: 1.5, animation: 'run' });
    expect(path[149].vx).toBe(0);
    expect(path[149].vy).toBeCloseTo(1.06);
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

  test('the run starts again from its middle, at the coin and at the bush', async () => {
    const path = await demo(lab);
    expect(path[79]).toMatchObject({ animation: 'run', frame: 3, localFrame: 4 });
    expect(path[80]).toMatchObject({ animation: 'hat-run', frame: 0 });
    const found = swaps(path);
    expect(found).toHaveLength(2);
    for (const [before, after] of found) {
      expect(Math.abs(before - 4)).toBeLessThanOrEqual(1);
      expect(after).toBe(0.25);
    }
  });

  test('the finished code continues the run', async () => {
    const finished = await demo(FINISHED);
    expect(swaps(finished).map(([before, after]) => (after - before + 8) % 8)).toEqual([
      0.25, 0.25,
    ]);
    expect(seen(finished, 'animation')).toEqual(['idle', 'run', 'hat-run', 'hat-idle']);
  });
});

describe('mirroring', () => {
  test('flipping alone flips the frames that already look left', async () => {
    const { flipped, frame } = (await demo('switching-animations-hat', { FLIP_LEFT: 1 }))[139];
    expect([flipped, Math.floor(frame / 8)]).toEqual([true, 2]);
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
