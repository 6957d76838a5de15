import { describe, expect, test } from 'vitest';
import { exerciseIds, getExercise, getLab, labIds } from '../../../src/content/catalogue.ts';
import { findWarnings } from '../../../src/program/warnings.ts';
import { findPythonSyntax } from '../../../src/sandbox/explain/python.ts';
import { hold, run } from '../../support/sandbox.ts';

const TOP = "import type { Input, Player, World } from 'framestep';";

/** As the labs have it, with types. The body starts on line 3. */
const programWith = (body, top = TOP) => ({
  'update.ts': `${top}\nexport function update(player: Player, input: Input, world: World): void {\n${body}\n}\n`,
});

const faultOf = async (files) => (await run({ lab: 'facing', files, inputs: [hold(1)] })).fault;

async function problem(body, top) {
  const fault = await faultOf(programWith(body, top));
  return `${fault?.line}: ${fault?.message}`;
}

const warnings = (body, top) =>
  findWarnings(programWith(body, top)).map(({ line, message }) => `${line}: ${message}`);

describe('Python that stops the program is told what to type, at its line', () => {
  test.each([
    ['if (input.held.left and input.held.up) player.x++;', '`&&`'],
    ['if ((player.x > 0)and(player.y > 0)) player.x++;', '`&&`'],
    ['const both = input.held.left and\n  input.held.up;', '`&&`'],
    ['if (input.held.left or input.held.up) player.x++;', '`||`'],
    ['if (not input.held.left) player.x++;', '`!`'],
    ['if (not(input.held.left)) player.x++;', '`!`'],
    ['player.flipped = not player.flipped;', '`!`'],
    ['if (input.pointer is None) return;', '`===`'],
    ['if (input.pointer is not None) return;', '`!==`'],
    ['if (1 not in [1]) return;', '`!list.includes(item)`'],
    ["# don't move\nplayer.x++;", '`//`'],
    ['# move\nplayer.x++;', '`//`'],
    ['#move\nplayer.x++;', '`//`'],
    ['#\nplayer.x++;', '`//`'],
    ['player.x++; # move right', '`//`'],
    ['player.x += 1 # move', '`//`'],
    ['"""Moves\nthe fox."""', '`/*`'],
    ['player.flipped = True;', '`true`'],
    ['player.flipped = False', '`false`'],
    ['player.target = None;', '`undefined`'],
    ['pass', '`{}`'],
    ['if input.held.right:\n    player.x += 1', '`if (x > 0) { … }`'],
    ['if (input.held.right):\n    player.x += 1', '`if (x > 0) { … }`'],
    ['if (player.x > 0) && (player.y > 0):\n    player.x += 1', '`if (x > 0) { … }`'],
    ['if input.held.right: player.x += 1', '`if (x > 0) { … }`'],
    ['if (input.held.right): player.x += 1', '`if (x > 0) { … }`'],
    ['if input.held.right {\n  player.x += 1;\n}', '`if (x > 0) { … }`'],
    ['if (input.held.right):  # go\r\n\tplayer.x += 1\r', '`if (x > 0) { … }`'],
    ['if (player.x) {} else:\n  player.x++;', '`else { … }`'],
    ['if (player.x) {} elif (player.y) {}', '`else if`'],
    ['elif player.x < 0:\n  player.x++', '`else if`'],
    ['elif (player.x < 0)\n{ player.x++; }', '`else if`'],
    ['while player.x > 0:\n  player.x -= 1', '`while (x > 0) { … }`'],
    ['for i in range(3):\n  player.x += i', '`for (let i = 0; i < 5; i++) { … }`'],
    ['for (i in range(3)) {}', '`for (let i = 0; i < 5; i++) { … }`'],
    ['for (const i of range(3)) {}', '`for (let i = 0; i < 5; i++) { … }`'],
    ['for coin in world.actors:\n  coin.x += 1', '`for (const item of list) { … }`'],
    ['for (coin in [1]) {}', '`for (const coin of …)`'],
    ['for (coin of [1]) {}', '`for (const coin of …)`'],
    ['for (const coin in [player]) coin.x += 1;', 'Change `in` to `of`'],
    ['for (const coin in [player]) player.x = coin.x;', 'Change `in` to `of`'],
    ['def double(n):\n  return n * 2', '`function`'],
    ['function go():\n  player.x += 1', 'between `{` and `}`'],
    ['const double = lambda n: n * 2;', '`(n) => n * 2`'],
    ['player.x = 1 if input.held.right else 2;', '`ready ? a : b`'],
    ['const xs = [coin.x for coin in world.actors];', '`list.map('],
    ['const some = world.actors[1:3];', '`list.slice(start, end)`'],
    ['console.log(f"x is {player.x}");', "`'x is ' + player.x`"],
    ["console.log('x is {}'.format(player.x));", "`'x is ' + player.x`"],
    ['print(player.x)', '`console.log(x)`'],
    ['player.x = len(world.actors);', '`list.length`'],
    ['player.x = abs(player.vx);', '`Math.abs`'],
    ['player.x = max(1, 2);', '`Math.max`'],
    ['player.x = int(2.5);', '`Math.trunc(x)`'],
    ['player.x = math.floor(2.5);', '`Math`'],
    ['player.x = Math.pi;', '`PI`'],
    ['player.x = random.randint(1, 6);', '`Math.random()`'],
    ['player.x = Math.abs(player.x // 16);', '`Math.floor(a / b)`'],
    ['self.x += 1', '`player`'],
    ['time.sleep(1)', '`world.tick`'],
    ['world.actors.append(Math.abs(1));', '`list.push(item)`'],
    ['console.log(player.keys());', '`Object.keys(object)`'],
    ['player.x = [player][-1].x;', '`list.at(-1)`'],
    ['player.x = [1, 2][-1];', '`list.at(-1)`'],
    ["if ('a' in player.state) return;", '`list.includes(item)`'],
    ['score = 0', '`let score = …`'],
    ['global score', 'remove it'],
    ['del player.score', '`delete object.field`'],
    ["raise ValueError('no')", '`throw new Error'],
    ['try:\n  player.x++', '`try { … } catch { … }`'],
  ])('%j', async (body, advice) => {
    const message = await problem(body);
    expect(message).toMatch(/^3: /);
    expect(message).toContain(advice);
  });

  test.each([
    ['import math', '`Math` needs no import'],
    ['from framestep import clamp', '`import { clamp }'],
    ['# My game', '`//`'],
  ])('%j at the top of a file', async (top, advice) => {
    const message = await problem('', top);
    expect(message).toMatch(/^1: /);
    expect(message).toContain(advice);
  });

  test('two habits on one line are both named', async () => {
    expect(await problem('if player.x > 0 and player.y > 0:\n  pass')).toMatch(/`if \(.*`&&`/);
  });
});

describe('Python that runs with another meaning gets a warning, and still runs', () => {
  test.each([
    ['if (player.x)\n  player.x++;\n  player.y++;', '5: This line is not part of the `if`'],
    ['if (player.x)\n\tplayer.x++\n\t// Down.\n\tplayer.y++', '6: This line is not part of'],
    [
      'if (player.x) {}\nelse\n  player.x++;\n  player.y++;',
      '6: This line is not part of the `else`',
    ],
    ['if (player.x) {}\nelse if (player.y)\n  player.x++;\n  player.y++;', 'part of the `if`'],
    [
      'for (const n of [1])\n  player.x += n;\n  player.y++;',
      '5: This line is not part of the `for`',
    ],
    ['if (0 < player.x < 9) player.x++;', '`0 < x && x < 9`'],
    ['if (player.x = 5) player.y++;', '`===`'],
    ['player.x = player.x // 16;', '`Math.floor(a / b)`'],
    ['for (const coin in world.actors) {\n  if (coin.x) return;\n}', '3: `for … in`'],
    ['if (input.held.jump) player.flipped = True;', '3: `True` is Python'],
    ['if (input.held.jump) print(1);', '3: `print` is Python'],
  ])('%j', async (body, message) => {
    expect(warnings(body)).toEqual([expect.stringContaining(message)]);
    expect(await faultOf(programWith(body))).toBeUndefined();
  });
});

describe('correct code is never called Python', () => {
  const CORRECT = [
    "const text = 'if x: # this and that or not True';",
    'const text = `\nfor x in y:\n# this and that\n`;',
    '// if x: this and that, or not\n/* def f():\n# elif */',
    'const { max, abs: len } = Math; player.x = max(1, len(2));',
    'function range(n: number) { return [n]; }\nfor (const i in range(3)) player.x++;',
    'const and = 1, or = 2, not = 3, def = 4, pass = 5, None = 6;\nplayer.x = and + or - not;',
    'const table = { if: 1, else: 2, lambda: 3, try:\n4, elif: 5 };',
    'const table = {\nelse: 2,\nelif: 5 };',
    'switch (player.x) {\ncase 1:\ndefault:\n}',
    'player.x = player.y ? [1][0] :\n  2;',
    'if (player.x) player.y = player.x ? 1 :\n  2;',
    'const isText = (value: unknown): value is string => true;',
    'const marks = /#/.test("#") || /[ #]/.test("");',
    'class Fox { #x = 1;\n  #go() { return this.#x; } }',
    'class Fox {\n  #x = 1;\n}',
    'const pair: { [key: string]: number } = {};',
    'if (player.x)\n  player.x++;\nplayer.y++;',
    'if (player.x) player.x++;\n    player.y++;',
    'if (player.x) {\n  player.x++;\n}\n  player.y++;',
    'if (player.x)\nplayer.x++;\nplayer.y++;',
    'for (const key in player) console.log(key.length);',
    'for (const key in {}) [player].map((key) => key.x);',
    'player.x = 16 // 2 tiles\nplayer.y = 8 // 8',
    'const less = 1 < 2 === 2 < 3;',
    'const step = { [-1]: 1 };\nplayer.x = step[-1];',
  ];

  test.each(CORRECT)('%j runs with no warning', async (body) => {
    expect(await faultOf(programWith(body))).toBeUndefined();
    expect(warnings(body)).toEqual([]);
  });

  test.each(CORRECT)('%j is not blamed for a mistake under it', async (body) => {
    expect(await problem(`${body}\nplayer.x +* 2;`)).toContain('This line cannot be read.');
  });

  test('in any lab or exercise', () => {
    const programs = [
      ...labIds.map((id) => [id, getLab(id).program]),
      ...exerciseIds.map((id) => [id, getExercise(id).game.program]),
    ];
    const warned = programs.filter(([, program]) => findWarnings(program).length > 0);
    expect(warned.map(([id]) => id)).toEqual(['first-steps-braces']);

    const files = programs.flatMap(([, program]) => Object.entries(program));
    const sources = new Set(files.filter(([file]) => file.endsWith('.ts')).map(([, text]) => text));
    for (const source of sources) {
      const lines = source.split('\n').length;
      for (let line = 1; line <= lines; line++) {
        expect(findPythonSyntax(source, line)).toBeUndefined();
      }
    }
  });

  test('when another call on the line is the one that fails', async () => {
    expect(await problem('new Map().get(1); player.hop();')).toContain('not a function');
  });
});

describe('a misspelt name is matched only with values that are in scope', () => {
  test.each([
    ['playr.x++;', 'player'],
    ['Player.x++;', 'player'],
    ['if (inptu.held.up) return;', 'input'],
    ['player.x = wrld.tick;', 'world'],
    ['for (const coin of [player]) {\n  coim.x++;\n}', 'coin'],
    ['[1].map((speed) => sped);', 'speed'],
    ['hopp();\nfunction hop() {}', 'hop'],
  ])('%j', async (body, name) => {
    expect(await problem(body)).toContain(`Did you mean \`${name}\`?`);
  });

  test.each([
    ['a type', 'Actr.x++;', "import type { Actor } from 'framestep';"],
    ['a type imported with values', 'Actr.x++;', "import { type Actor, clamp } from 'framestep';"],
    ['a type imported as a value', 'Actr.x++;', "import { Actor } from 'framestep';"],
    ['an interface', 'Coim.x++;', 'export interface Coin { x: number }'],
    ["another function's parameter", 'sped++;', 'function go(speed: number) {}'],
    ['a variable in a block that has ended', '{ let speed = 1; }\nsped++;', ''],
    ['a variable that comes later', 'sped++;\nlet speed = 1;', ''],
    ['a field', 'const fox = { speed: 1 };\nsped++;', ''],
    ['a name that is not imported', 'clmp(1, 2, 3);', ''],
  ])('never %s', async (_, body, top) => {
    expect(await problem(body, top)).toMatch(/Nothing here is called `\w+`\. Declare it/);
  });

  test('an imported value is suggested', async () => {
    const top = "import { clamp } from 'framestep';";
    expect(await problem('clmp(1, 2, 3);', top)).toContain('Did you mean `clamp`?');
  });

  test('a variable from inside an if is explained', async () => {
    expect(await problem('if (player.x) {\n  let speed = 1;\n}\nplayer.x += speed;')).toContain(
      '6: `speed` exists only inside the block or function where line 4 declares it.',
    );
  });

  test('a function that lacks `world` is told to add the parameter', async () => {
    expect(await problem('go();', `${TOP} function go() { world.tick; }`)).toContain(
      'Nothing here is called `world`. Add it to the parameters',
    );
  });
});
