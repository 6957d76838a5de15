import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { players, updateWith } from '../../support/sandbox.ts';

/** Sets the same velocity on every tick, as held keys and gravity would, and collides. */
const FILES = updateWith(
  'Object.assign(player, player.push); player.hit = collide(player, world.level);',
  "import { collide } from './collide';",
);

/** Each turns a case about the origin, so that its "down" points another way. */
const TURNS = {
  down: (x, y) => [x, y],
  left: (x, y) => [-y, x],
  up: (x, y) => [-x, -y],
  right: (x, y) => [y, -x],
};
const BACK = { down: 'down', left: 'right', up: 'up', right: 'left' };
/** Cases are drawn within this many cells of the origin. */
const REACH = 8;

/** Runs a case turned and then shifted by whole cells. Places come back as the case was drawn. */
async function slide(way, shift, { rows, at, size, velocity, ticks }) {
  const turn = TURNS[way];
  const turnBack = TURNS[BACK[way]];
  const cells = Array.from({ length: 2 * REACH }, (_, index) => index - REACH + 0.5);
  const tileAt = (x, y) => rows[Math.floor(y)]?.[Math.floor(x)] ?? '.';
  const level = {
    rows: cells.map((y) => cells.map((x) => tileAt(...turnBack(x, y))).join('')),
    left: shift - REACH,
    top: shift - REACH,
  };
  const [x, y] = turn(...at).map((pixel) => pixel + 16 * shift);
  const [width, height] = turn(...size);
  const mask = {
    left: Math.min(0, width),
    top: Math.min(0, height),
    width: Math.abs(width),
    height: Math.abs(height),
  };
  const [vx, vy] = turn(...velocity);
  const player = { x, y, mask, push: { vx, vy } };
  const path = await players({ lab: 'facing', level, player, files: FILES, inputs: [{ ticks }] });
  return path.map((body) => ({
    // Adding 0 turns -0 into 0.
    at: turnBack(body.x - 16 * shift, body.y - 16 * shift).map((pixel) => pixel + 0),
    velocity: turnBack(body.vx, body.vy).map((speed) => speed + 0),
    hits: Object.keys(body.hit).filter((side) => body.hit[side]),
  }));
}

const PLACES = Object.keys(TURNS).flatMap((way) => [0, -100].map((shift) => [way, shift]));

describe.each(PLACES)('with the floor %s and the level %i cells over', (way, shift) => {
  test('the seams between tiles are not walls', async () => {
    const rows = ['......', '......', '######'];
    const path = await slide(way, shift, {
      rows,
      at: [2, 16],
      size: [12, 16],
      velocity: [3, 0.5],
      ticks: 20,
    });
    expect(path.at(-1).at).toEqual([62, 16]);
    expect(path.map(({ hits }) => hits)).toEqual(Array(20).fill([way]));
  });

  test('nor are they after landing at a fraction of a pixel', async () => {
    const rows = ['......', '......', '######'];
    const path = await slide(way, shift, {
      rows,
      at: [2, 19.1],
      size: [12, 12.3],
      velocity: [3, 0.7],
      ticks: 20,
    });
    expect(path.at(-1).at).toEqual([62, expect.closeTo(19.7, 6)]);
  });

  test.each([50, 5000])('a fall at %i px a tick stops on a one-tile floor', async (speed) => {
    const rows = ['.', '.', '#'];
    const path = await slide(way, shift, {
      rows,
      at: [4, 0],
      size: [8, 8],
      velocity: [0, speed],
      ticks: 1,
    });
    expect(path).toEqual([{ at: [4, 24], velocity: [0, 0], hits: [way] }]);
  });

  test('sub-pixels add up', async () => {
    const path = await slide(way, shift, {
      rows: [],
      at: [0, 0],
      size: [8, 8],
      velocity: [0.046875, 0],
      ticks: 64,
    });
    expect(path.at(-1).at).toEqual([3, 0]);
  });

  test('a box fits a gap of exactly its width', async () => {
    const rows = ['...', '#.#', '#.#'];
    const path = await slide(way, shift, {
      rows,
      at: [16, 0],
      size: [16, 16],
      velocity: [0, 5],
      ticks: 10,
    });
    expect(path.at(-1).at).toEqual([16, 50]);
  });
});

test('at any speed and from any fraction of a pixel, a box stays inside a closed room', async () => {
  const rows = ['#####', '#...#', '#...#', '#...#', '#####'];
  const pair = (min, max) => {
    const number = fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
    return fc.tuple(number, number);
  };
  const cases = fc.record({ at: pair(16, 40), size: pair(1, 24), velocity: pair(-90, 90) });
  const property = fc.asyncProperty(fc.constantFrom(...PLACES), cases, async (place, box) => {
    for (const { at } of await slide(...place, { ...box, rows, ticks: 10 })) {
      expect(Math.min(...at)).toBeGreaterThan(16 - 1e-6);
      expect(Math.max(at[0] + box.size[0], at[1] + box.size[1])).toBeLessThan(64 + 1e-6);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
