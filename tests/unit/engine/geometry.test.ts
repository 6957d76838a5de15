import { expect, test } from 'vitest';
import { cellsBetween, distanceBetween, maskBox, overlaps } from '../../../src/engine/geometry.ts';

const square = (left, top) => ({ left, top, width: 10, height: 10 });

test("a mask is placed from its body's origin", () => {
  expect(maskBox({ x: 20, y: 30, mask: square(-5, -10) })).toEqual(square(15, 20));
});

test.each([
  ['share a corner', square(9, 9), true, 0],
  ['only touch', square(10, 0), false, 0],
  ['are level, with a gap', square(-14, 5), false, 4],
  ['are apart on both axes', square(13, 14), false, 5],
])('two boxes that %s', (_, other, overlap, distance) => {
  for (const pair of [
    [square(0, 0), other],
    [other, square(0, 0)],
  ]) {
    expect([overlaps(...pair), distanceBetween(...pair)]).toEqual([overlap, distance]);
  }
});

test('a line has one cell for each step along its longer side', () => {
  const cells = cellsBetween({ column: 3, row: 0 }, { column: 0, row: 1 });
  expect(cells.map(({ column, row }) => `${column},${row}`)).toEqual(['3,0', '2,0', '1,1', '0,1']);
});
