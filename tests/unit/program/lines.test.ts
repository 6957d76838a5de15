import { expect, test } from 'vitest';
import { followLines } from '../../../src/program/lines.ts';

const ORIGINAL = 'const A = 1;\nfunction f() {\n  a();\n}\nfunction g() {\n  b();\n}';
const follow = (first, last, edited) => {
  const lines = followLines({ file: 'a.ts', first, last }, ORIGINAL, edited);
  return [lines.first, lines.last];
};

test.each([
  ['stay where nothing changed', ORIGINAL, [5, 7]],
  ['move down under new lines', `// 1\n// 2\n// 3\n${ORIGINAL}`, [8, 10]],
  ['grow with their function', ORIGINAL.replace('  b();', '  b();\n  c();\n  d();'), [5, 9]],
  ['stay when the first is rewritten', ORIGINAL.replace('g()', 'h()'), [5, 7]],
  ['stay inside a file that was emptied', '', [1, 1]],
])('highlighted lines %s', (_, edited, expected) => {
  expect(follow(5, 7, edited)).toEqual(expected);
});
