/** Whatever a reader is given, it reads it or says why not, in a process with little memory. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BlobReader, BlobWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import { expect, onTestFinished, test } from 'vitest';
import { deflateBomb, linkBomb } from '../../support/bombs.ts';

const CHILD = fileURLToPath(new URL('../../fuzz/child.ts', import.meta.url));
const SEEDS = Array.from({ length: 1000 }, (_, seed) => String(seed));
/** With a cache, each process starts in half the time. */
const ENV = { ...process.env, NODE_COMPILE_CACHE: 'node_modules/.cache/fuzz' };
const HEAP_MB = 192;
/** Buffers are outside the heap, so the whole process has a limit too. */
const PROCESS_MB = 512;

/** One of our sentences. The engine's own errors have other names, and no full stop. */
const WORDED = /^Error: .{8,300}\.\)?$/s;

/** For each input, the reasons why it was refused: none if it was read. */
function feed(reader, inputs) {
  const limits = [`--max-old-space-size=${HEAP_MB}`, '--max-semi-space-size=8'];
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [...limits, CHILD, reader, ...inputs],
    { encoding: 'utf8', maxBuffer: Infinity, timeout: 300_000, env: ENV },
  );
  const outcomes = stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  expect(status, `It stopped at ${inputs[outcomes.length]}.\n${stderr}`).toBe(0);
  expect(outcomes).toHaveLength(inputs.length);
  const faults = outcomes.filter(
    ({ refusals, polluted, megabytes }) =>
      polluted || megabytes > PROCESS_MB || !refusals.every((reason) => WORDED.test(reason)),
  );
  expect(faults.slice(0, 3)).toEqual([]);
  return outcomes.map(({ refusals }) => refusals.join('\n'));
}

function feedOne(reader, content) {
  const folder = mkdtempSync(join(tmpdir(), 'framestep-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'input'), content);
  return feed(reader, [join(folder, 'input')])[0];
}

test.each([
  'assignment link',
  'own assignment',
  'project',
  'share link',
  'assignment',
  'share',
  'work file',
  'hand-in',
  'class zip',
  'gradebook backup',
  'roster',
])('a mutated %s is read, or refused with its cause', { timeout: 300_000 }, (reader) => {
  const reasons = feed(reader, SEEDS);
  // Otherwise the mutations would be too mild or too wild to reach much of the reader.
  expect(reasons).toContain('');
  expect(new Set(reasons).size).toBeGreaterThan(4);
});

test('a link that would unpack to 900 MB is refused', () => {
  expect(feedOne('share link', linkBomb())).toBe('Error: It is over the limit of 1 MB.');
});

test.each([
  ['says so', 'a.json', 900e6, 'over the limit of 500 MB when unpacked'],
  ['claims 400 MB', 'a.json', 400e6, 'over the limit of 20 MB'],
  ['claims 1 MB', 'a.json', 1e6, 'damaged inside the zip'],
  ['claims to hold a zip of 1 MB', 'a.zip', 1e6, 'not a zip that can be opened'],
])('a zip that would unpack to 900 MB, and %s, is refused', async (_, name, size, cause) => {
  const zip = new ZipWriter(new BlobWriter());
  const deflated = {
    passThrough: true,
    compressionMethod: 8,
    uncompressedSize: size,
    signature: 0,
  };
  await zip.add(name, new BlobReader(new Blob([deflateBomb()])), deflated);
  expect(feedOne('class zip', await (await zip.close()).bytes())).toContain(cause);
});

const LIST = 'Name,ID\nZoë Li,42\n';
const WORKSHEET = 'Identifier,Full name,Email,Grade,Maximum Grade\nParticipant 1,Zoë Li,#,,100\n';

test.each([
  ['a million empty rows under it', () => LIST + ',,,,\r\n'.repeat(1e6), /^$/],
  ['a name of a million words', () => `${LIST}${'a '.repeat(1e6)},1`, /^$/],
  ['an id of a million zeros', () => `${LIST}Ada,${'0'.repeat(1e6)}x`, /^$/],
  ['a first cell of a million letters', () => `${LIST}${'a'.repeat(1e6)},1,2,3`, /^$/],
  ['an address of a million digits', () => WORKSHEET.replace('#', `${'1'.repeat(1e6)} x`), /^$/],
  ['four million rows', () => LIST + 'a,1\n'.repeat(4e6), /100,000 rows/],
  ['nineteen million columns', () => `${LIST}${','.repeat(19e6)}a`, /4 million cells/],
  ['a vast row over short ones', () => `Name${',ID'.repeat(9e4)}${'\na'.repeat(9e4)}`, /cells/],
])('a roster with %s is read, or refused by its limit', (_, make, outcome) => {
  expect(feedOne('roster', make())).toMatch(outcome);
});

const START = '{"format":"framestep-assignment","version":1,"id":"a","title":"T","exercises":';

test.each([
  ['ten million wrong items', () => `${START}[${'0,'.repeat(9.9e6)}0]}`, '`exercises.0`'],
  ['six million empty objects', () => `${START}[${'{},'.repeat(6.6e6)}0]}`, 'lists and objects'],
  ['ten million levels', () => `${START}${'['.repeat(9.9e6)}${']'.repeat(9.9e6)}}`, 'nesting'],
])('a file under 20 MB with %s is refused', (_, make, cause) => {
  expect(feedOne('assignment', make())).toContain(cause);
});
