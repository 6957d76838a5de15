import { expect, test } from 'vitest';
import { findConstants, setConstants } from '../../../src/program/constants.ts';
import { rewriteConstant } from '../../../src/program/outline.ts';

const found = (source) =>
  findConstants({ 'a.ts': source }).map(({ name, expression }) => [name, expression]);
const set = (source, values) => setConstants({ 'a.ts': source }, values)['a.ts'];

test.each([
  ['const SPEED = 1.5;', '1.5'],
  ['export const SPEED: number = -2;', '-2'],
  ['const SPEED = 460 / 60; // a second', '460 / 60'],
  ['const SPEED = 3 // no semicolon', '3'],
  ['const SPEED = 3 /* note */;', '3'],
  ['const SPEED =\n  4;', '4'],
  ['const SPEED = 5\r\n', '5'],
  ['  const SPEED = 1;', '1'],
  ['f(); const SPEED = 1;', '1'],
  ['const\n  SPEED = 2 *\n  3;', '2 *\n  3'],
  ['export  const SPEED: 1 | 2 = 1;', '1'],
  ['const slow = 1, SPEED = f(1, 2), { X } = y;', 'f(1, 2)'],
  ["const url = 'a/*'; const SPEED = ';';", "';'"],
  ['\uFEFFconst SPEED = 1;', '1'],
  ['const SPEED = 1 + // more\n;', '1 +'],
  ['const SPEED = ;', ''],
])('the value in %j is %j', (source, expression) => {
  expect(found(source)).toEqual([['SPEED', expression]]);
});

test.each([
  'const speed = 1;',
  'let SPEED = 1;',
  'function f() {\n  const SPEED = 1;\n}',
  '// const SPEED = 1;',
  'function f() {\nconst SPEED = 1;\n}',
  'for (const SPEED = 1; ; ) f();',
  'const text = `\nconst SPEED = 1;\n`;',
  '/*\nconst SPEED = 1;\n*/',
])('%j has no constant', (source) => {
  expect(found(source)).toEqual([]);
});

test('a doc comment belongs to the constant just under it, and is put on one line', () => {
  const source =
    '/**\n * Speed,\n * in px.\n */\nconst A = 1;\nconst B = 2;\n/** Far. */\nf();\n/* x */\nconst C = 3;';
  expect(findConstants({ 'a.ts': source }).map(({ doc }) => doc)).toEqual([
    'Speed, in px.',
    '',
    '',
  ]);
});

test('a rewrite changes the value and nothing else', () => {
  const program = { 'a.ts': '/** Was 460 / 60. */\nconst A = 460 / 60 ; // 460', 'b.ts': 'f();' };
  expect(rewriteConstant(program, findConstants(program)[0], 8)).toEqual({
    'a.ts': '/** Was 460 / 60. */\nconst A = 8 ; // 460',
    'b.ts': 'f();',
  });
});

test('several values of new lengths land in their own places', () => {
  expect(set('const A = 1;\nconst B = 1000;\nconst C = true;', { A: -0.125, B: 2, C: false })).toBe(
    'const A = -0.125;\nconst B = 2;\nconst C = false;',
  );
});

test('a value that was deleted is put back after its `=`', () => {
  expect(set('const A = // px\nconst B = 2;', { A: 1 })).toBe('const A =1 // px\nconst B = 2;');
});

test('setting one constant of a list keeps the others', () => {
  const source = 'const A = 1.5, B = 3,\n  C = 4;';
  expect(set(source, { A: 2 })).toBe('const A = 2, B = 3,\n  C = 4;');
  expect(set(source, { B: 10, C: 0 })).toBe('const A = 1.5, B = 10,\n  C = 0;');
});

test('each constant of a list has its own doc comment', () => {
  const source = '/** One. */\nexport const A = 1,\n  B = 2,\n  /** Three. */\n  C = 3;';
  expect(findConstants({ 'a.ts': source }).map(({ doc }) => doc)).toEqual(['One.', '', 'Three.']);
});

test.each([
  'function f() {\n  if (x) {\n}',
  'f(1,',
  'let x = 1 +',
  'const x =',
  'const x = { a: 1,',
  'player.',
  "const x = 'open",
  'if (x',
  '}',
])('a constant is still found after %j', (broken) => {
  for (const head of ['const', 'export const']) {
    const source = `${broken}\n/** Doc. */\n${head} A: number = 1, B = 2;\nconst C = 3;`;
    expect(set(source, { A: 4, B: 5, C: 6 })).toBe(
      `${broken}\n/** Doc. */\n${head} A: number = 4, B = 5;\nconst C = 6;`,
    );
    expect(findConstants({ 'a.ts': source })[0].doc).toBe('Doc.');
  }
});

test('a name is set in every file that declares it', () => {
  const program = setConstants({ 'a.ts': 'const A = 1;', 'b.ts': 'const A = 2;' }, { A: 3 });
  expect(program).toEqual({ 'a.ts': 'const A = 3;', 'b.ts': 'const A = 3;' });
});

test('an unknown name is refused, with the names that there are', () => {
  expect(() => set('const A = 1;', { B: 2 })).toThrow('The program has no constant B. It has: A.');
});
