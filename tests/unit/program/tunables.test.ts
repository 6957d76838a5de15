import { expect, test } from 'vitest';
import { findTunables } from '../../../src/program/tunables.ts';

const read = (source) =>
  findTunables({ 'a.ts': source }).map(({ name, value, min, max, step }) => [
    name,
    value,
    min,
    max,
    step,
  ]);

test('a range in a doc comment makes a slider, whose value can be arithmetic', () => {
  const source = `const BASE = 460;
/** Take-off, in px a tick (0 to 12). */
const JUMP = BASE / TICKS_PER_SECOND;
/** Lean (-1 to 1, step 0.5). */
const LEAN = -(3 - 2) / 2;`;
  expect(read(source)).toEqual([
    ['JUMP', 460 / 60, 0, 12, 0.1],
    ['LEAN', -0.5, -1, 1, 0.5],
  ]);
});

test.each([
  ['2 *\n  // Twice.\n  1.5', 3],
  ['1_000 / 0x1f4', 2],
  ['(2 as number) ** 2', 4],
  ['.5, B = 3', 0.5],
])('%j is %d', (text, value) => {
  expect(read(`/** A (0 to 4). */\nconst A = ${text};`)[0][1]).toBe(value);
});

test('a chain of constants too long to follow has no value', () => {
  const chain = Array.from({ length: 5000 }, (_, at) => `C${at} = C${at + 1}`);
  expect(read(`/** (0 to 4) */ const ${chain}, C5000 = 1;`)[0][1]).toBeNaN();
});

test.each(['globalThis.ran = 1', 'Math.max(1, 2)', '1 +', '"3"'])(
  '%s is not run, and has no value',
  (text) => {
    expect(read(`/** A (0 to 4). */\nconst A = ${text};`)[0][1]).toBeNaN();
    expect(globalThis.ran).toBeUndefined();
  },
);
