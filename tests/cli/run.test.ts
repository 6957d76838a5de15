import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { runScenario, scratchFile, start } from './command.ts';

/** Runs five ticks from x = 0. The body starts on line 2 of update.ts. */
function runUpdate(...body) {
  const source = ['export function update(player, input) {', ...body, '}'].join('\n');
  return runScenario({
    lab: 'facing',
    player: { x: 0 },
    files: { 'update.ts': source },
    inputs: [{ ticks: 5 }],
  });
}

test('the example in the docs prints one line a tick, and stops at the wall', () => {
  const [, example] = /```json\n(.*?)```/s.exec(readFileSync('docs/command-line.md', 'utf8'));
  const { status, stderr, frames } = runScenario(JSON.parse(example));

  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(frames[0]).toEqual({ tick: 1, player: expect.any(Object), actors: [] });
  expect(frames.map(({ tick }) => tick)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(frames.map(({ player }) => player.x)).toEqual([5, 10, 15, 20, 20, 20]);
});

test('held actions and the pointer reach the program, each for its own ticks', () => {
  const { frames } = runScenario({
    lab: 'facing',
    files: {
      'update.ts': `export function update(player, input) {
        player.saw = [input.held.dash, input.pressed.dash, input.pointer?.x ?? 'none'];
      }`,
    },
    inputs: [{ ticks: 2, hold: ['dash'], pointer: [200, 40] }, { ticks: 1 }],
  });
  expect(frames.map(({ player }) => player.saw)).toEqual([
    [true, true, 200],
    [true, false, 200],
    [false, false, 'none'],
  ]);
});

test('a long run is one take, with no tick lost or repeated', () => {
  const { frames } = runScenario({
    lab: 'facing',
    files: { 'update.ts': 'let count = 0; export function update(player) { player.x = ++count; }' },
    inputs: [{ ticks: 1500 }],
  });
  const counts = Array.from({ length: 1500 }, (_, index) => index + 1);
  expect(frames.map(({ player }) => player.x)).toEqual(counts);
});

test('console.log goes to standard error with its tick', () => {
  const { status, stderr, frames } = runUpdate("if (++player.x === 2) console.log('two');");
  expect({ status, stderr }).toEqual({ status: 0, stderr: '[tick 2] two\n' });
  expect(frames).toHaveLength(5);
});

test('a throw keeps the ticks before it, and names its line', () => {
  const { status, stderr, frames } = runUpdate(
    'player.x += 1;',
    "if (player.x === 3) throw new Error('too far');",
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/^update\.ts:3: .*too far.*\n$/);
  expect(frames.map(({ player }) => player.x)).toEqual([1, 2]);
});

test.each([
  ['a syntax error', 'player.x = * 2;', /^update\.ts:3: /],
  ['an endless loop', 'while (true) {}', /^update\.ts:3: .*endless loop/],
  ['endless recursion', 'update(player, input);', /^update\.ts:3: /],
  ['a misspelt name', 'plyer.x = 1;', /^update\.ts:3: .*player/],
  ['a NaN', 'player.vx = 0 / 0;', /^update\.ts.*player\.vx.*NaN/],
  ['a reach for Node', 'process.exit(0);', /^update\.ts:3: .*process/],
  ['a file over 100 KB', `// ${'x'.repeat(100_000)}`, /^update\.ts: .*100 KB/],
])('%s exits with 1 and says where', (_name, line, message) => {
  const { status, stdout, stderr } = runUpdate('player.x += 1;', line);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(message);
});

test('a fault in an imported file names that file', () => {
  const { stderr } = runScenario({
    lab: 'facing',
    files: { 'collide.ts': "export function collide() {\n  throw new Error('stuck');\n}" },
    inputs: [{ ticks: 1 }],
  });
  expect(stderr).toMatch(/^collide\.ts:2: .*stuck/);
});

test('a reader that leaves early, as `head` does, ends the run quietly', async () => {
  const path = scratchFile(JSON.stringify({ lab: 'facing', inputs: [{ ticks: 100_000 }] }));
  const child = start(['run', path]);
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('a line that is only indented under an if gets a warning, and still runs', () => {
  const { status, stderr, frames } = runUpdate('if (false)', '  player.y++;', '  player.x++;');
  expect(stderr).toMatch(/^update.ts:4: Warning: This line is not part of the `if`/);
  expect([status, frames.at(-1).player.x]).toEqual([0, 5]);
});
