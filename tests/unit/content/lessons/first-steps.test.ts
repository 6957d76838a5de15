import { expect, test } from 'vitest';
import { getLab } from '../../../../src/content/catalogue.ts';
import { hold, players, run } from '../../../support/sandbox.ts';

const demoOf = (lab, constants) => run({ lab, constants, inputs: getLab(lab).demo });

test.each(['first-steps-move', 'first-steps-braces', 'first-steps-conditions', 'first-steps'])(
  '%s is one file',
  (lab) => expect(Object.keys(getLab(lab).program)).toEqual(['update.ts']),
);

test('with no braces, the fox moves with no key, and stands still while left is held', async () => {
  const path = await players({ lab: 'first-steps-braces', inputs: [hold(60), hold(10, 'left')] });
  expect([path[59].x, path[69].x]).toEqual([130, 130]);
});

test('x is exactly 100 at a speed of 2, and never at a speed of 7', async () => {
  const logsOf = (frames) => frames.slice(0, 60).flatMap(({ trace }) => trace.logs);
  expect(logsOf((await demoOf('first-steps-conditions')).frames)).toEqual(['x is 100']);
  const { frames } = await demoOf('first-steps-conditions', { WALK_SPEED: 7 });
  expect(frames.slice(16, 19).map(({ player }) => player.x)).toEqual([89, 96, 103]);
  expect(logsOf(frames)).toEqual([]);
});

test('three coins are at 100, 130 and 160, and come back after the last is taken', async () => {
  const { frames } = await demoOf('first-steps', { COIN_COUNT: 3 });
  const coinsOn = (tick) => frames[tick - 1].actors.map(({ x }) => x);
  expect([coinsOn(1), coinsOn(100), coinsOn(107)]).toEqual([[100, 130, 160], [160], [100, 130]]);
});
