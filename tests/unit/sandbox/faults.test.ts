import { describe, expect, test } from 'vitest';
import { logLines } from '../../../src/engine/trace.ts';
import { RUNAWAYS } from '../../support/runaways.ts';
import { hold, run, updateWith } from '../../support/sandbox.ts';

const runFiles = (files, ticks = 2) => run({ lab: 'facing', files, inputs: [hold(ticks)] });

/** The fault as a reader sees it. The body starts on line 3. */
async function problem(body, top) {
  const { fault } = await runFiles(typeof body === 'string' ? updateWith(body, top) : body);
  return `${fault.line ? `${fault.file}:${fault.line}: ` : ''}${fault.message}`;
}

test.each(RUNAWAYS)(
  '$name drops its tick, keeps the earlier ones and names its line',
  async ({ kind, code }) => {
    const { frames, fault } = await runFiles(updateWith(`if (world.tick < 3) return;\n${code}`), 5);
    expect(frames.map(({ tick }) => tick)).toEqual([1, 2]);
    expect(fault).toMatchObject({ kind, file: 'update.ts', line: 4 });
  },
);

describe('an endless loop is reported at its first line', () => {
  test.each([
    ['a while loop', 'player.x++;\nwhile (player.x > 0) {\n  player.y++;\n}', 4],
    ['a for loop that counts the wrong way', 'for (let i = 0; i < 5; i--) {\n  player.x++;\n}', 3],
    ['round a loop that ends', 'while (true) {\n  for (let i = 0; i < 99; i++) player.x++;\n}', 3],
    ['inside a try', 'try {\n  while (true) {}\n} catch {}', 4],
    ['full of logs', "while (true) console.log('hello');", 3],
  ])('%s', async (_, body, line) => {
    expect(await problem(body)).toMatch(`update.ts:${line}: This tick never finished.`);
  });

  test('at the top of a file', async () => {
    expect(await problem('', 'while (true) {}')).toMatch('update.ts:1: This tick never finished.');
  });

  test('full of spawns', async () => {
    expect(
      await problem('while (true) spawn(world, {});', "import { spawn } from 'framestep';"),
    ).toMatch('update.ts:3: The world is full, with 1000 actors.');
  });
});

test('a promise cannot swallow the end of the step budget', async () => {
  expect(await problem('new Promise(() => { for (;;); });')).toMatch('This tick never finished.');
});

test('a list that grows for ever uses up the memory, inside a try or not', async () => {
  const hog = 'const all = [];\nwhile (true) all.push(new Array(100_000).fill(1));';
  expect(await problem(hog)).toMatch('update.ts:4: The program used up its 64 MB of memory.');
  expect(await problem(`try { ${hog} } catch {}`)).toMatch('The program used up its 64 MB');
});

test('the step budget is for each tick, not for the take', async () => {
  const { frames } = await runFiles(updateWith('for (let i = 0; i < 300_000; i++);'), 10);
  expect(frames).toHaveLength(10);
});

test('a log flood is cut short with a note of its line, and the game goes on', async () => {
  const { frames } = await runFiles(updateWith('for (let i = 0; i < 1000; i++) console.log(i);'));
  const lines = logLines(frames[1].trace);
  expect(lines).toHaveLength(21);
  expect(lines[20]).toMatch('update.ts:3: Too many logs in one tick, so 980 more were left out.');
});

test.each([
  ['update(player, input, world);', 'A function keeps calling itself'],
  ["for (let text = 'x'; ; ) text += text;", 'The program used up its 64 MB'],

  ["throw new Error('my own words');", 'my own words'],
  ["throw 'my own words';", 'Your code stopped with `throw`: my own words'],
  ['throw new Error();', 'Your code stopped with an error that has no message.'],

  ['player.x = 0 / 0;', 'player.x became NaN (not a number). Look for 0 / 0'],
  ['player.vy = 1 / 0;', 'player.vy became Infinity. Look for a division by zero.'],
  ['world.camera.left = -1 / 0;', 'world.camera.left became -Infinity.'],
  ['player.vx = NaN;\nplayer.x += player.vx;', 'player.vx became NaN'],
  ["player.x = '3';", 'player.x became text. It has to be a number.'],
  [
    'player.x += player.vxx;',
    'player.x became NaN (not a number). `player` has no `vxx`. Did you mean `vx`?',
  ],
  [
    'player.score += 1;',
    'player.score became NaN (not a number). `player` has no `score`. Give it a value',
  ],

  ['playr.x++;', 'Nothing here is called `playr`. Did you mean `player`?'],
  ['const SPEED = 1; player.x += SPED;', 'Nothing here is called `SPED`. Did you mean `SPEED`?'],
  ['zebra++;', 'Nothing here is called `zebra`. Declare it'],
  ['Math.flor(1);', '`Math` has no function `flor`. Did you mean `floor`?'],
  ['if (input.held.rigth) return;', 'There is no action called `rigth`. Did you mean `right`?'],
  ['clamp(1, 2, 3);', "`clamp` is not imported. Add `import { clamp } from 'framestep';`"],
  ['steer(player, input);', "`steer` is not imported. Add `import { steer } from './steer';`"],

  [
    'player.maks.left++;',
    'This line tries to read `left` of something that is undefined. `player` has no `maks`. Did you mean `mask`?',
  ],
  [
    'player.x = input.pointer.x;',
    'This line tries to read `x` of something that is undefined. `input.pointer` is undefined while',
  ],
  ['player.x = [][0][0];', 'This line tries to read a part of something that is undefined.'],

  ['player.x +* 2;', 'This line cannot be read.'],
  ['if (player.x {', 'A `)` was expected here.'],
  ["player.state = 'move;", 'This text has no closing quote.'],
  ['let a; let a;', 'This name is declared twice.'],
  ['namespace Mine { export const a = 1; }', 'Namespaces do not work here.'],
])('%j is explained at its line', async (body, message) => {
  expect(await problem(body)).toMatch(`update.ts:3: ${message}`);
});

test.each([
  ['player.grounded = 1;', 'player.grounded has to be true or false.'],
  ['player.me = player;', 'player.me contains itself'],
  ['world.actors = [{ x: NaN }];', 'world.actors[0].x became NaN'],
  ['player.trail = Array(260_000).fill(1);', 'grew past 500 KB, most of it in player.trail.'],
  ['for (let i = 0; i < 60_000; i++) world.timers[i] = 9;', 'most of it in world.timers.'],
])('%j is explained by its field', async (body, message) => {
  expect(await problem(body)).toMatch(message);
});

test('a fault in another file names that file, at its line with the types still in', async () => {
  const play = 'interface Unused {\n  a: number;\n}\nexport function play(): void {\n  oops();\n}';
  expect(await problem({ 'play.ts': play })).toMatch('play.ts:5: Nothing here is called `oops`.');
});

test('an unclosed brace is reported at the end of its file', async () => {
  expect(await problem('if (true) {')).toMatch('update.ts:4: The file ends too soon.');
});

describe('a missing export', () => {
  test.each([
    ['update.ts', '\nfunction update() {}', 'update.ts:2: `update` is not exported. Put `export`'],
    ['play.ts', '\nfunction play() {}', 'play.ts:2: `play` is not exported. Put `export`'],
    ['update.ts', '', 'update.ts:1: The game needs `export function update('],
    ['update.ts', '\nexport function updat() {}', 'update.ts:2: The game needs `export function'],
    ['update.ts', '\nexport const update = 3;', 'update.ts:2: The game needs `export function'],
  ])('from %s as %j', async (file, source, message) => {
    expect(await problem({ [file]: source })).toMatch(message);
  });

  test.each([
    [
      "import { clmp } from 'framestep'; clmp();",
      'framestep does not export `clmp`. Did you mean `clamp`?',
    ],
    [
      "import { collide } from './colide'; collide();",
      'There is no `./colide` to import. Did you mean `./collide`?',
    ],
    ["import collide from './collide'; collide();", 'Put braces around the name'],
  ])('in %j', async (top, message) => {
    expect(await problem('', top)).toMatch(`update.ts:1: ${message}`);
  });
});

test('a file may hold 100 KB, counted in bytes, and no more', async () => {
  const start = 'export function update() {}//';
  const full = start.padEnd(100_000, 'x');
  expect((await runFiles({ 'update.ts': full })).fault).toBeUndefined();
  expect((await runFiles({ 'update.ts': full.replace(/x$/, 'é') })).fault).toMatchObject({
    file: 'update.ts',
    message: 'This file is over the limit of 100 KB.',
  });
});
