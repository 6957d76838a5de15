/** The learner API's small functions, called from a program in the real sandbox. */
import { describe, expect, test } from 'vitest';
import * as api from '../../../src/engine/index.ts';
import { hold, run, updateWith } from '../../support/sandbox.ts';

const IMPORTS = `import { ${Object.keys(api).join(', ')} } from 'framestep';`;

async function framesOf(body, inputs = [hold(1)]) {
  const level = { rows: ['#.', '.#'], left: -1, top: -1 };
  const { frames, fault } = await run({
    lab: 'facing',
    level,
    files: updateWith(body, IMPORTS),
    inputs,
  });
  expect(fault).toBeUndefined();
  return frames;
}

const results = async (body, inputs) =>
  (await framesOf(body, inputs)).map(({ player }) => player.result);

test.each([
  ['cellOf(world.level, -15)', -1],
  ['cellOf(world.level, 15)', 0],
  ['cellOf(world.level, -0.001)', -1],
  ['cellOf(world.level, -16)', -1],
  ['cellOf(world.level, -16.5)', -2],
  ['cellOf(world.level, 16)', 1],
  ['isSolid(world.level, -1, -1)', true],
  ['isSolid(world.level, 0, -1)', false],
  ['isSolid(world.level, 16, 0)', false],
  ['isSolidCell(world.level, -2, -1)', false],
  ['levelBox(world.level)', { left: -16, top: -16, width: 32, height: 32 }],

  ['approach(0, 5, 2)', 2],
  ['approach(4, 5, 2)', 5],
  ['approach(-4, -9, 2)', -6],
  ['approach(0.1, 0, 0.3)', 0],
  ['approach(5, 5, 2)', 5],
  ['[-9, 1, 9].map((value) => clamp(value, 0, 2))', [0, 1, 2]],

  ['[-90, 360, 765, -720, -1e-20].map(wrapAngle)', [270, 0, 45, 0, 0]],
  ['[angleBetween(350, 10), angleBetween(10, 350), angleBetween(-90, 90)]', [20, 20, 180]],
  ['[angleOf(1, 0), angleOf(0, -1), angleOf(-1, 0), angleOf(0, 1)]', [0, 90, 180, 270]],
  ['[angleOf(1, -1), angleOf(-1, -1), angleOf(-1, 1), angleOf(1, 1)]', [45, 135, 225, 315]],
  ['[angleOf(0, 0), angleOf(-0, 0)]', [0, 0]],
  ['[0, 90, 180, 270, -90].map((angle) => stepX(2, angle))', [2, 0, -2, 0, 0]],
  ['[0, 90, 180, 270, -90].map((angle) => stepY(2, angle))', [0, -2, 0, 2, 2]],
])('%s is %j', async (expression, expected) => {
  expect(await results(`player.result = ${expression};`)).toEqual([expected]);
});

test('pressed and released are true for one tick, and held for all of them', async () => {
  const body = 'player.result = Object.keys(input).filter((part) => input[part]?.jump).join();';
  expect(await results(body, [hold(2, 'jump'), hold(2)])).toEqual([
    'held,pressed',
    'held',
    'released',
    '',
  ]);
});

describe('timers', () => {
  test('count down once a tick and stay at 0', async () => {
    const body = `if (world.tick === 2) startTimer(world, 'wait', 3);
      player.result = ticksLeft(world, 'wait');`;
    expect(await results(body, [hold(6)])).toEqual([0, 3, 2, 1, 0, 0]);
  });

  test('of part of a tick run out without going negative', async () => {
    const body = `if (world.tick === 1) startTimer(world, 'wait', 1.5);
      player.result = ticksLeft(world, 'wait');`;
    expect(await results(body, [hold(3)])).toEqual([1.5, 0.5, 0]);
  });
});

describe('actors', () => {
  test('spawn fills in the fields that are not given, and returns the actor', async () => {
    const [{ actors }] = await framesOf('spawn(world, { x: 5, coins: 2 }).vx = 1;');
    expect(actors).toMatchObject([{ x: 5, y: 0, vx: 1, coins: 2, animation: 'idle' }]);
  });

  test('a loop that removes and spawns visits each of the first actors once', async () => {
    const [{ actors }] = await framesOf(`for (const x of [1, 2, 3]) spawn(world, { x });
      for (const actor of world.actors) {
        remove(world, actor);
        spawn(world, { x: actor.x * 10 });
      }`);
    expect(actors.map(({ x }) => x)).toEqual([10, 20, 30]);
  });
});

test('random spreads evenly from 0 up to 1', async () => {
  const [rolls] = await results(
    'player.result = Array.from({ length: 2000 }, () => random(world));',
  );
  const quarters = Object.groupBy(rolls, (roll) => Math.floor(roll * 4));
  expect(Object.keys(quarters)).toEqual(['0', '1', '2', '3']);
  for (const { length } of Object.values(quarters)) expect(Math.abs(length - 500)).toBeLessThan(60);
});

test("level queries, drawings and watches are in their own tick's trace only", async () => {
  const body = `if (world.tick > 1) return;
    isSolid(world.level, 3, 4);
    debug.point(1, 2);
    debug.watch('speed', 1);
    debug.watch('speed', NaN);`;
  const [first, second] = await framesOf(body, [hold(2)]);
  expect(first.trace).toMatchObject({
    queries: [{ kind: 'point', x: 3, y: 4, solid: true }],
    shapes: [{ kind: 'point', at: [1, 2] }],
    watches: [{ name: 'speed', value: 'NaN' }],
  });
  expect(second.trace).toEqual({ queries: [], shapes: [], watches: [], logs: [] });
});
