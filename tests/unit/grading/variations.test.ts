import { expect, test } from 'vitest';
import { bothWays, flatGround, fourWays } from '../../../src/grading/vocabulary.ts';

const sketch = (player) => () => ({
  name: 'Running {right}',
  rows: flatGround(20),
  curves: [
    { shape: 'ramp', from: [1, 9], to: [4, 7] },
    { shape: 'loop', at: [12, 9], radius: 4 },
  ],
  player: { x: 40, y: 100, ...player },
  inputs: [],
  goals: [],
});

test('curves are mirrored and shifted with the rows', () => {
  const [right, left] = bothWays(sketch());
  expect(right.level.curves).toEqual(sketch()().curves);
  const corner = (column, row) => [left.level.left + column, left.level.top + row];
  expect(left.level.curves).toEqual([
    { shape: 'ramp', from: corner(19, 9), to: corner(16, 7) },
    { shape: 'loop', at: corner(8, 9), radius: 4 },
  ]);
});

test('ground speed and angle are mirrored, and never added', () => {
  const [right, left] = bothWays(sketch({ groundSpeed: 3, groundAngle: 34 }));
  expect(right.player).toMatchObject({ groundSpeed: 3, groundAngle: 34 });
  expect(left.player).toMatchObject({ groundSpeed: -3, groundAngle: 326 });
  expect(bothWays(sketch())[1].player).not.toHaveProperty('groundSpeed');
});

test('curves are refused in a top-down case', () => {
  expect(() => fourWays(sketch())).toThrow('Use bothWays or oneWay');
});
