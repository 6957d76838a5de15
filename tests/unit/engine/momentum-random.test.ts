import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getLab } from '../../../src/content/catalogue.ts';
import { shapeIn } from '../../../src/engine/api/tiles.ts';
import { hold, players } from '../../support/sandbox.ts';

const RUNS = 6;

/** Steps, slots, low roofs, wedges, peaks and valleys, in a closed room. */
const OBSTACLES = {
  tileSize: 16,
  left: -20,
  top: -5,
  rows: [
    '################################################',
    '#..............................................#',
    '#..............................................#',
    '#......---.................##..................#',
    '#..........................................#...#',
    '###..............#.....................---.....#',
    '#..............................................#',
    '###...........................######...........#',
    '#........./\\........./##\\......................#',
    '#\\..##.../##\\./\\/\\../####\\......../.........../#',
    '##\\...../###########################\\...#..../##',
    '################################################',
  ],
};

function inTerrain(level, { x, y, layer = 0 }) {
  const [column, row] = [Math.floor(x / 16), Math.floor(y / 16)];
  const tile = shapeIn(level, column, row, layer);
  if (!tile || tile.oneWay) return false;
  const [height, depth] = [tile.heights[Math.floor(x - column * 16)], y - row * 16];
  return tile.hanging ? depth < height : depth > 16 - height;
}

const ticks = fc.integer({ min: 1, max: 50 });
const way = fc.constantFrom('left', 'right');
const tap = [hold(1, 'down', 'jump'), hold(1, 'down')];
/** Random keys seldom build up speed, so runs and spin dashes are mixed in. */
const move = fc.oneof(
  fc
    .tuple(ticks, fc.subarray(['left', 'right', 'down', 'jump']))
    .map(([n, keys]) => [hold(n, ...keys)]),
  fc.tuple(ticks, way).map(([n, key]) => [hold(2 * n, key), hold(n, key, 'jump')]),
  fc.tuple(ticks, way).map(([n, key]) => [hold(1, key), ...tap, ...tap, ...tap, ...tap, hold(n)]),
);

/** Whether running and jumping, one way or the other, gets the player somewhere else. */
async function canLeave(lab, level, player) {
  for (const key of ['left', 'right']) {
    const inputs = [hold(60, key), hold(40, key, 'jump'), hold(60, key)];
    const path = await players({ lab, level, player, inputs });
    if (path.some(({ x }) => Math.abs(x - player.x) > 32)) return true;
  }
  return false;
}

describe.each(['slopes', 'loops-and-rolling'])('under random input in %s', (lab) => {
  const own = getLab(lab).level;

  test.each([
    ['its own level', own, fc.integer({ min: 110, max: own.rows[0].length * 16 - 130 }), -20],
    ['a room of obstacles', OBSTACLES, fc.integer({ min: -290, max: 410 }), -44],
  ])('the player in %s is never in the ground, stuck or NaN', async (_, level, startX, y) => {
    const cases = fc.record({
      x: startX,
      vx: fc.integer({ min: -16, max: 16 }),
      moves: fc.array(move, { minLength: 12, maxLength: 12 }),
    });
    const samples = await fc.sample(cases, { seed: 6, numRuns: RUNS, unbiased: true });
    for (const [index, { x, vx, moves }] of samples.entries()) {
      // A NaN is a fault, which makes `players` throw.
      const player = { x: x + 0.3, y, vx: level === own ? vx / 8 : vx, grounded: false };
      const path = await players({ lab, level, player, inputs: moves.flat() });
      const buried = path.findIndex((each) => inTerrain(level, each));
      expect(path.slice(Math.max(buried - 2, 0), buried + 1), `run ${index}`).toEqual([]);
      const last = path.at(-1);
      // Whoever flew over the end of the level is the respawn's business.
      if (last.y > 1000) continue;
      expect(await canLeave(lab, level, last), `run ${index}: ${JSON.stringify(last)}`).toBe(true);
    }
  });
});
