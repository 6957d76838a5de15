/** Random single steps of box-collision's `collide`, judged by geometry that it does not share. */
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { depthInWall, gapToWall } from '../../../src/engine/walls.ts';
import { players, updateWith } from '../../support/sandbox.ts';

const SLACK = 1e-6;

/** Starting a sandbox is the slow part, so one tick moves many bodies. */
const FILES = updateWith(
  'for (const body of player.bodies) body.hit = collide(body, world.level);',
  "import { collide } from './collide';",
);

async function move(level, bodies) {
  const scenario = { lab: 'box-collision', level, player: { bodies }, files: FILES };
  const [player] = await players({ ...scenario, inputs: [{ ticks: 1 }] });
  return player.bodies;
}

/** Multiples of 8 touch tiles exactly, and tenths carry rounding errors. */
const pixels = (min, max) =>
  fc.oneof(
    fc.integer({ min: Math.ceil(min / 8), max: Math.floor(max / 8) }).map((count) => count * 8),
    ...[10, 997].map((parts) =>
      fc.integer({ min: min * parts, max: max * parts }).map((count) => count / parts),
    ),
  );
const speed = fc.oneof(pixels(-3, 3), pixels(-40, 40), pixels(-1000, 1000));
const size = fc.oneof(pixels(1, 16), pixels(16, 56));
const body = fc.record({
  x: pixels(-64, 448),
  y: pixels(-64, 448),
  vx: speed,
  vy: speed,
  mask: fc.record({ left: pixels(-16, 8), top: pixels(-16, 8), width: size, height: size }),
});
const exactly = (count, item) => fc.array(item, { minLength: count, maxLength: count });
const scene = fc.record({
  cells: exactly(24, exactly(24, fc.nat(99))),
  percentSolid: fc.integer({ min: 2, max: 25 }),
  left: fc.integer({ min: -60, max: 30 }),
  top: fc.integer({ min: -60, max: 30 }),
  tileSize: fc.constantFrom(16, 16, 16, 10, 32),
  bodies: exactly(100, body),
});

const boxOf = ({ x, y, mask }) => ({ ...mask, left: x + mask.left, top: y + mask.top });

const MIRRORS = {
  'left for right': {
    level: (level) => ({
      ...level,
      left: -level.left - level.rows[0].length,
      rows: level.rows.map((row) => [...row].reverse().join('')),
    }),
    body: ({ x, vx, mask, hit, ...rest }) => ({
      ...rest,
      x: -x,
      vx: -vx,
      mask: { ...mask, left: -mask.left - mask.width },
      hit: hit && { ...hit, left: hit.right, right: hit.left },
    }),
  },
  'top for bottom': {
    level: (level) => ({
      ...level,
      top: -level.top - level.rows.length,
      rows: level.rows.toReversed(),
    }),
    body: ({ y, vy, mask, hit, ...rest }) => ({
      ...rest,
      y: -y,
      vy: -vy,
      mask: { ...mask, top: -mask.top - mask.height },
      hit: hit && { ...hit, up: hit.down, down: hit.up },
    }),
  },
};

const runs = [];
const scenes = await fc.sample(scene, { seed: 5, numRuns: 30, unbiased: true });
for (const { cells, percentSolid, bodies, ...grid } of scenes) {
  const rows = cells.map((row) => row.map((roll) => (roll < percentSolid ? '#' : '.')).join(''));
  const level = { ...grid, rows };
  const [left, top] = [grid.left * grid.tileSize, grid.top * grid.tileSize];
  const clear = bodies
    .map((each) => ({ ...each, x: each.x + left, y: each.y + top }))
    .filter((each) => depthInWall(level, boxOf(each)) === 0);
  // Bodies then go again from where they stopped: against a wall, give or take a rounding error.
  const resting = (await move(level, clear)).map(({ x, y }, index) => ({ ...clear[index], x, y }));
  const starts = [...clear, ...resting];
  runs.push({ level, starts, ends: await move(level, starts) });
}

const steps = runs.flatMap(({ level, starts, ends }) =>
  starts.map((start, index) => ({ level, start, end: ends[index] })),
);

/** For each axis of each step: how far it asked to go, had room to go, and went. */
const legs = steps.flatMap(({ level, start, end }) => {
  const leg = (from, wanted, moved, left, side, degrees) => ({
    level,
    start,
    side,
    wanted: Math.abs(wanted),
    room: gapToWall(level, boxOf(from), degrees),
    moved: wanted > 0 ? moved : -moved,
    left,
    hit: end.hit[side],
  });
  const [across, down] = [
    start.vx > 0 ? ['right', 0] : ['left', 180],
    start.vy > 0 ? ['down', 270] : ['up', 90],
  ];
  return [
    leg(start, start.vx, end.x - start.x, Math.abs(end.vx), ...across),
    leg({ ...start, x: end.x }, start.vy, end.y - start.y, Math.abs(end.vy), ...down),
  ];
});

describe('from a clear start, a box', () => {
  test('is tried against walls on every side, large and small, near and far', () => {
    for (const side of ['left', 'right', 'up', 'down']) {
      const hits = legs.filter((leg) => leg.side === side && leg.hit);
      const kinds = [
        ({ start }) => start.mask.width < 16 && start.mask.height < 16,
        ({ start }) => start.mask.width > 32,
        ({ start }) => start.x < 0 && start.x % 1 !== 0,
        ({ wanted, moved }) => wanted > 500 && moved > 32,
        ({ moved }) => Math.abs(moved) < SLACK,
      ];
      for (const kind of kinds) expect(hits.filter(kind).length).toBeGreaterThan(5);
    }
  });

  test('never ends inside a solid', () => {
    expect(steps.find(({ level, end }) => depthInWall(level, boxOf(end)) > 0)).toBeUndefined();
  });

  test('never passes through one, or goes further than it asked to', () => {
    const tooFar = ({ moved, wanted, room }) => moved > Math.min(wanted, room) + SLACK;
    expect(legs.find(tooFar)).toBeUndefined();
  });

  test('never stops short', () => {
    const short = ({ moved, wanted, room }) => moved < Math.min(wanted, room) - SLACK;
    expect(legs.find(short)).toBeUndefined();
  });

  test('reports a hit and loses its speed when a wall cuts the step short, and only then', () => {
    const wrong = ({ wanted, room, hit, left }) =>
      Math.abs(wanted - room) > SLACK && (hit !== room < wanted || left !== (hit ? 0 : wanted));
    expect(legs.find(wrong)).toBeUndefined();
  });

  test.each(Object.keys(MIRRORS))('does the same in a level mirrored %s', async (name) => {
    const mirror = MIRRORS[name];
    for (const { level, starts, ends } of runs) {
      const mirrored = await move(mirror.level(level), starts.map(mirror.body));
      const differs = (end, index) =>
        ['x', 'y', 'vx', 'vy'].some((key) => Math.abs(end[key] - ends[index][key]) > SLACK) ||
        Object.keys(end.hit).some((side) => end.hit[side] !== ends[index].hit[side]);
      expect(starts[mirrored.map(mirror.body).findIndex(differs)]).toBeUndefined();
    }
  });
});
