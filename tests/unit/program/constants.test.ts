import { expect, test } from 'vitest';
import { findConstants, rewriteConstant, setConstants } from '../../../src/program/constants.ts';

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
])('the value in %j is %j', (source, expression) => {
  expect(found(source)).toEqual([['SPEED', expression]]);
});

test.each([
  'const speed = 1;',
  'let SPEED = 1;',
  'function f() {\n  const SPEED = 1;\n}',
  '// const SPEED = 1;',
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

test('a name is set in every file that declares it', () => {
  const program = setConstants({ 'a.ts': 'const A = 1;', 'b.ts': 'const A = 2;' }, { A: 3 });
  expect(program).toEqual({ 'a.ts': 'const A = 3;', 'b.ts': 'const A = 3;' });
});

test('an unknown name is refused, with the names that there are', () => {
  expect(() => set('const A = 1;', { B: 2 })).toThrow('The program has no constant B. It has: A.');
});
