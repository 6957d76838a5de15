import { expect, test } from 'vitest';
import { getLab } from '../../../src/content/catalogue.ts';
import { setConstants } from '../../../src/program/constants.ts';
import { findTunables } from '../../../src/program/tunables.ts';
import { readDesign, shapeJump, shapeTap } from '../../../src/workshop/designer/design.ts';
import { fly } from '../../../src/workshop/designer/flight.ts';
import { hold, players } from '../../support/sandbox.ts';

const lab = getLab('jumping-designer');
const design = readDesign(lab.outline.tunables);

/** The real jump, with these numbers written into the code. */
async function jump(numbers, inputs) {
  const path = await players({ lab: lab.id, constants: numbers, inputs });
  const height = lab.player.y - Math.min(...path.map(({ y }) => y));
  return { height, length: path.at(-1).x - lab.player.x };
}

test.each([
  [16, 12],
  [16, 70],
  [80, 39],
  [200, 61],
  [280, 134],
])('a jump designed for %i px and %i ticks really has them', async (height, ticks) => {
  const real = await jump(shapeJump(design, height, ticks), [hold(140, 'jump')]);
  expect(real.height).toBeCloseTo(height, 1);
  expect(real.length).toBe(4 * ticks);
});

test('each step of a handle is one pixel or one tick, across the stage', () => {
  for (let height = 60; height <= 280; height += 11) {
    for (let ticks = 72; ticks <= 134; ticks++) {
      const flight = fly({ ...design.numbers, ...shapeJump(design, height, ticks) }, 'held');
      expect([Math.round(flight.height), flight.ticks]).toEqual([height, ticks]);
    }
  }
});

test.each([20, 58, 100])('a tap designed for %i px really rises that far', async (height) => {
  const real = await jump(shapeTap(design, height), [hold(1, 'jump'), hold(60)]);
  expect(real.height).toBeCloseTo(height, 1);
});

test('a jump that the sliders cannot reach keeps its height, and is drawn as it really is', async () => {
  const numbers = shapeJump(design, 280, 12);
  const real = await jump(numbers, [hold(90, 'jump')]);
  expect(numbers.JUMP_SPEED).toBeLessThanOrEqual(16);
  expect(real.height).toBeCloseTo(280, 0);
  expect(real.length).toBe(4 * fly({ ...design.numbers, ...numbers }, 'held').ticks);
});

test('a higher peak in the same time takes more gravity', () => {
  expect(shapeJump(design, 150, 61).GRAVITY).toBeGreaterThan(design.numbers.GRAVITY);
});

test.each([
  ['0', 'to be a positive number'],
  ['Math.PI', 'to be a positive number'],
  ['0.0001', 'too long to draw'],
])('says why a GRAVITY of %s has no handles', (GRAVITY, reason) => {
  expect(readDesign(findTunables(setConstants(lab.program, { GRAVITY })))).toContain(reason);
});
