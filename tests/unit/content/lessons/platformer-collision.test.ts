import { describe, expect, test } from 'vitest';
import { getFix, getLab } from '../../../../src/content/catalogue.ts';
import { judgeFix } from '../../../../src/grading/fix.ts';
import { hold, players, run, updateWith, withSandbox } from '../../../support/sandbox.ts';

const lab = 'platformer-collision';
const box = (width, height) => ({ left: 0, top: 0, width, height });
const edit = (id, file, from, to) => {
  expect(getLab(id).program[file]).toContain(from);
  return { [file]: getLab(id).program[file].replace(from, to) };
};

/** The demo's frames, by tick. */
async function demo(id, files = {}) {
  const { frames, fault } = await run({ lab: id, files, inputs: getLab(id).demo });
  expect(fault).toBeUndefined();
  return [undefined, ...frames];
}

describe('the finished collide', () => {
  const SLOPE = ['#\\....', '##\\...', '###\\..', '####\\.', '######'];

  test.each([
    ['seams are not walls', ['......', '......', '######'], [2, 16], [3, 0.5], 20, [62, 16, true]],
    ['a fast fall stops', ['..', '..', '##'], [2, 0], [0, 50], 1, [2, 16, true]],
    ['a ledge does not pull up', ['..', '..', '--'], [2, 20], [0, 1], 1, [2, 21, false]],
    ['a ledge stops a fall', ['..', '..', '--'], [2, 14], [0, 5], 1, [2, 16, true]],
    ['a ledge does not stop a jump', ['..', '..', '--'], [2, 60], [0, -50], 1, [2, 10, false]],
    ['a ledge is not a wall', ['...', '.-.'], [0, 16], [30, 0], 1, [30, 16, false]],
    ['a run follows a ramp down', SLOPE, [16, -16], [3, 0.25], 15, [61, 29, true]],
    ['a run is not pulled down a step', ['#...', '####'], [2, -16], [40, 1], 1, [42, -15, false]],
    ['a ceiling stops a climb', ['####', '../#', '####'], [2, 16], [3, 1], 20, [20, 16, true]],
    [
      'an exact fit is enough',
      ['###', '...', '../###', '###'],
      [0, 32],
      [3, 1],
      20,
      [60, 16, true],
    ],
    ['small speeds are kept', [], [0, 0], [0.046875, 0], 64, [3, 0, false]],
  ])('%s', async (_, rows, [x, y], [vx, vy], ticks, end) => {
    const files = updateWith(
      `player.vx = ${vx}; player.vy = ${vy}; collide(player, world.level);`,
      "import { collide } from './collide';",
    );
    const player = { x, y, mask: box(12, 16) };
    const last = (await players({ lab, level: { rows }, player, files, inputs: [hold(ticks)] })).at(
      -1,
    );
    expect([last.x, last.y, last.grounded]).toEqual([
      ...end.slice(0, 2).map((n) => expect.closeTo(n, 9)),
      end[2],
    ]);
  });

  test('is about 150 lines', () => {
    const { program } = getLab(lab);
    expect((program['collide.ts'] + program['tiles.ts']).split('\n').length).toBeLessThan(165);
  });
});

test('a standing fox has one tick of gravity, and the bug lets it jump in the air', async () => {
  const frames = await demo(`${lab}-grounded`);
  expect(frames[20].trace.watches).toEqual([{ name: 'vy before', value: 0.25 }]);
  expect(frames[20].player.vy).toBe(0);
  expect(frames[47].player).toMatchObject({ y: 78, vy: 0, grounded: true });
  expect(frames[55].player.y).toBeLessThan(70);
});

test('a jump that is 9 px too low is pulled onto the ledge', async () => {
  const frames = await demo(`${lab}-ledge`);
  expect([149, 150].map((tick) => Math.round(frames[tick].player.y))).toEqual([73, 64]);
});

test('with no snap the fox leaves the ramp and cannot jump, and with it the fox can', async () => {
  const id = `${lab}-ramp`;
  const frames = await demo(id);
  expect(frames[91].player.y - frames[90].player.y).toBeCloseTo(0.22, 2);
  expect([100, 104].map((tick) => frames[tick].player.grounded)).toEqual([false, false]);
  expect(frames[105].player.vy).toBeGreaterThan(0);
  expect((await demo(id, getFix(id).fixed))[105].player.vy).toBe(-4);
});

test('the demo climbs the hill with a lowered picture, and jumps on a moving platform', async () => {
  const frames = await demo(lab);
  expect(frames[16].player.offsetY).toBeCloseTo(6, 0);
  const spot = (tick) => frames[tick].player.x - frames[tick].actors[0].x;
  expect([170, 200, 210].map((tick) => frames[tick].player.grounded)).toEqual([true, false, true]);
  expect(spot(210)).toBe(spot(170));
});

test('without ride, the platform moves away from under the fox', async () => {
  const frames = await demo(lab, edit(lab, 'update.ts', '  ride(', '  // ride('));
  expect(frames[170].player.x).toBe(frames[155].player.x);
  expect(frames.at(-1).player.y).toBeGreaterThan(112);
});

test.each([
  ['grounded', 'if (hit.down) player.grounded = true;', '$& else player.grounded = false;', true],
  [
    'grounded',
    'if (hit.down) player.grounded = true;',
    '$& if (player.vy < 0) player.grounded = false;',
    false,
  ],
  [
    'grounded',
    'if (hit.down) player.grounded = true;',
    'player.grounded = player.vy === 0;',
    false,
  ],
  ['ledge', 'room = Math.min(room, gap);', 'if (gap >= 0) $&', true],
  ['ledge', 'room = Math.min(room, gap);', 'if (gap > 0) $&', false],
  ['ledge', 'room = Math.min(room, gap);', 'room = Math.min(room, Math.max(gap, 0));', false],
  ['ramp', 'const snap = 0;', 'let snap = 0; if (body.grounded && body.vy > 0) snap = 4;', true],
  ['ramp', 'const snap = 0;', 'const snap = SNAP_DISTANCE;', false],
  ['ramp', 'const snap = 0;', 'const snap = body.vy >= 0 ? SNAP_DISTANCE : 0;', false],
])('in the %s lab, changing `%s` to `%s` meets the goal: %s', async (point, from, to, met) => {
  const id = `${lab}-${point}`;
  const game = getLab(id);
  const program = { ...game.program, ...edit(id, game.tabs[0], from, to) };
  const result = await withSandbox((sandbox) => judgeFix(getFix(id).cases, game, program, sandbox));
  expect(result.met).toBe(met);
});
