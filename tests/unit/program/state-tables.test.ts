import { expect, test } from 'vitest';
import { arrowsBetween } from '../../../src/program/outline.ts';
import { findStateTables } from '../../../src/program/state-tables.ts';

const STATES = ['idle', 'move', 'dash'];
const NAMES = "export const FAR = 'dash';\nexport function pick() { return 'move'; }";

const arrows = (source) =>
  arrowsBetween(STATES, findStateTables({ 'states.ts': source, 'names.ts': NAMES }));
const fromIdle = (body, top = '') =>
  arrows(`${top}\nconst states = { idle: { update(player) {\n${body}\n} } };`).idle;

test.each([
  ["return 'dash';", '', ['dash']],
  ['return `dash`;', '', ['dash']],
  ['return NEXT;', "const NEXT = 'dash';", ['dash']],
  ['return NEXT;', "import { FAR as NEXT } from './names';", ['dash']],
  ['return pick();', "import { pick } from './names.js';", ['move']],
  ["return player.state === 'move' ? 'dash' : undefined;", '', ['dash']],
  ["return player.fast ? ('dash' as const) : 'move';", '', ['move', 'dash']],
  ["return (player.was === 'move' && 'dash') || undefined;", '', ['dash']],
  ["let next; if (player.fast) next = 'dash'; return next ?? 'move';", '', ['move', 'dash']],
  ["const NEXT = 'move'; return NEXT;", "const NEXT = 'dash';", ['move']],
  ['return TO.fast;', "const TO = { fast: 'dash', slow: 'move' } as const;", ['dash']],
  ['return TO[player.gear];', "const TO = ['dash', 'move'];", ['move', 'dash']],
  ['return To.Fast;', "enum To { Fast = 'dash', Slow = 'move' }", ['dash']],
  ["return go('dash', 'move');", 'function go(to, clip) { play(clip); return to; }', ['dash']],
  ["player.next = 'dash'; return player.next;", '', ['dash']],
  ['return again();', "function again() { return again() || 'dash'; }", ['dash']],
  ["player.animation = 'move';", '', []],
  ["// return 'move';\nplay(player, 'dash');", '', []],
  ["[1].map(() => { return 'move'; });", '', []],
  ["return 'idle';", '', []],
  ["return 'nowhere';", '', []],
])('%j after %j leads to %j', (body, top, expected) => {
  expect(fromIdle(body, top)).toEqual(expected);
});

test.each([
  "const states = { idle: { update: () => 'dash' } };",
  "const states = { 'idle': { update: function () { return 'dash'; } } };",
  "const IDLE = 'idle'; const states = { [IDLE]: { update: () => 'dash' } };",
  "const idle: State = { update }; const states = { idle }; function update() { return 'dash'; }",
  "const timed = (next) => ({ update: () => next }); const states = { idle: timed('dash') };",
  "const base = { update: () => 'dash' }; const states = { idle: { ...base, exit() {} } };",
  "class Idle { update() { return 'dash'; } } const states = { idle: new Idle() };",
  "states.idle = { update: () => 'dash' };",
  "const bat = { idle: { update: () => 'move' } }; const fox = { idle: { update: () => 'dash' }, dash: { update() {} } };",
])('the state in %j is found', (source) => {
  expect(arrows(source).idle).toEqual(['dash']);
});

test('code that refers to itself without end is given up on', () => {
  const calls = Array.from(
    { length: 40 },
    (_, at) => `const f${at} = () => f${at + 1}() || f${at + 1}();`,
  );
  expect(fromIdle('return f0();', calls.join('\n'))).toEqual([]);
  expect(arrows('const idle = { ...idle, ...idle }; const states = { idle };').idle).toEqual([]);
});
