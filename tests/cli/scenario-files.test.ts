import { join } from 'node:path';
import { expect, test } from 'vitest';
import { framestep, runScenario, scratchFile, scratchFolder } from './command.ts';

const GOOD = { lab: 'facing', player: { name: 'Zoë' }, inputs: [{ ticks: 1 }] };
const TEXT = JSON.stringify(GOOD, null, 2);

function expectRefusal(path, message) {
  const { status, stdout, stderr } = framestep(['run', path]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(`${path}: `);
  expect(stderr).toMatch(message);
}

test.each([
  ['a byte order mark and Windows line ends', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['Latin-1', Buffer.from(TEXT, 'latin1')],
])('a file saved with %s is read', (_name, content) => {
  const { stdout } = framestep(['run', scratchFile(content)]);
  expect(JSON.parse(stdout).player.name).toBe('Zoë');
});

test('a missing file is refused', () => {
  expectRefusal(join(scratchFolder(), 'missing.json'), 'no such file');
});

test('a folder is refused', () => {
  expectRefusal(scratchFolder(), 'is a folder');
});

test('a file may be 20 MB, and no more', () => {
  const padded = (bytes) => scratchFile(JSON.stringify({ ...GOOD, player: {} }).padEnd(bytes));
  expect(framestep(['run', padded(20_000_000)]).status).toBe(0);
  expectRefusal(padded(20_000_001), 'limit of 20 MB');
});

test.each([
  ['an empty file', '', 'not JSON'],
  ['a file cut short', TEXT.slice(0, -5), 'not JSON'],
  ['a list', '[]', 'expected object'],
])('%s is refused with the cause', (_name, content, message) => {
  expectRefusal(scratchFile(content), message);
});

test.each([
  ['no inputs', { inputs: undefined }, 'at inputs'],
  ['an unknown lab', { lab: 'facng' }, /no lab 'facng'.*facing/],
  ['an unknown constant', { constants: { WALK: 1 } }, /no constant WALK.*WALK_SPEED/],
  ['a constant as text', { constants: { WALK_SPEED: '2' } }, /is a number.*constants.WALK_SPEED/s],
  ['a misspelt field', { inputs: [{ ticks: 1, holds: [] }] }, '"holds"'],
  ['an unknown action', { inputs: [{ ticks: 1, hold: ['run'] }] }, 'at inputs[0].hold[0]'],
  ['part of a tick', { inputs: [{ ticks: 1.5 }] }, 'at inputs[0].ticks'],
  ['a position as text', { player: { x: '2' } }, 'at player.x'],
  ['a negative size', { player: { mask: { width: -1 } } }, 'at player.mask.width'],
  ['an unknown tile', { level: { rows: ['..', '.x'] } }, /hold only.*level\.rows\[1\]/s],
  ['a file that is not .ts', { files: { 'update.js': '' } }, /A file name.*update\.js/s],
  ['over an hour of ticks', { inputs: [{ ticks: 216_000 }, { ticks: 1 }] }, '216000 ticks'],
  ['too many cells', { level: { rows: Array(2001).fill('.'.repeat(2000)) } }, '4 million cells'],
])('a scenario with %s is refused with the cause', (_name, fields, message) => {
  expectRefusal(scratchFile(JSON.stringify({ ...GOOD, ...fields })), message);
});

test('a level may have 4 million cells', () => {
  const level = { rows: Array(2000).fill('.'.repeat(2000)) };
  const { status, frames } = runScenario({ ...GOOD, level });
  expect(status).toBe(0);
  expect(frames).toHaveLength(1);
});

test('a mistake made a thousand times is shown ten times', () => {
  const { stderr } = runScenario({ ...GOOD, inputs: Array(1000).fill({ ticks: 'one' }) });
  expect(stderr.match(/at inputs/g)).toHaveLength(10);
});
