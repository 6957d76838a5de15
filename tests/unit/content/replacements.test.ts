import { expect, test } from 'vitest';
import { applyReplacements } from '../../../src/content/replacements.ts';

const SOURCE = 'one\n  two\n\nthree\none\n';
const apply = (diff, more = {}) =>
  applyReplacements({ 'a/x.ts': SOURCE, 'b/x.ts.diff': diff, ...more })['b/x.ts'];
const from = (body) => `--- a/x.ts\n${body}`;

test.each([
  ['replaces a line', '@@\n-  two\n+  2\n', 'one\n  2\n\nthree\none\n'],
  ['adds after a line that stays', '@@\n three\n+four\n', 'one\n  two\n\nthree\nfour\none\n'],
  ['is placed by its neighbour', '@@\n three\n-one\n', 'one\n  two\n\nthree\n'],
  ['reads an empty row as a line that stays', '@@\n-  two\n\n-three\n', 'one\n\none\n'],
  ['applies in order', '@@\n-three\n+3\n\n@@\n 3\n-one\n\n\n', 'one\n  two\n\n3\n'],
  ['needs no escapes', "@@\n-three\n+$& '\\n'\n+--x\n", "one\n  two\n\n$& '\\n'\n--x\none\n"],
  ['copies when it is empty', '', SOURCE],
])('a replacement %s', (_, body, result) => {
  expect(apply(from(body))).toBe(result);
  expect(apply(`\uFEFF${from(body).replaceAll('\n', '\r\n')}`)).toBe(result);
});

test('a source can be a replacement too, and files come in path order', () => {
  const files = applyReplacements({
    'c.ts': 'old\n',
    'b.ts.diff': '--- c.ts\n@@\n-old\n+new',
    'a.ts.diff': '--- b.ts\n@@\n-new\n+newer',
  });
  expect(Object.entries(files)).toEqual([
    ['a.ts', 'newer\n'],
    ['b.ts', 'new\n'],
    ['c.ts', 'old\n'],
  ]);
});

test.each([
  [from('@@\n-gone\n'), ':2: These lines are not in a/x.ts'],
  [from('@@\n-two\n'), ':2: These lines are not in a/x.ts'],
  [from('@@\n-three\n@@\n-one\n'), ':4: These lines are in a/x.ts 2 times'],
  [from('@@\n+new\n'), ':2: Add a line of the source'],
  [from('@@\nthree\n'), ':3: Start this line with'],
  [from('-three\n'), ':2: Start each replacement'],
  ['', ':1: Name the source'],
  ['--- a/y.ts\n', ':1: There is no file a/y.ts'],
  ['--- b/x.ts\n', ': Its sources lead back to itself'],
])('%j is refused', (diff, message) => {
  expect(() => apply(diff)).toThrow(`b/x.ts.diff${message}`);
});

test('a file stored twice, or with no extension of its own, is refused', () => {
  expect(() => apply(from(''), { 'b/x.ts': '' })).toThrow('also exists');
  expect(() => apply(from(''), { 'c/x.diff': from('') })).toThrow('must end with .ts.diff');
});
