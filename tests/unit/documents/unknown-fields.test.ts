/** A later release may add a field anywhere. This one has to open the document as if it were not there. */
import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { unpackSuspended } from '../../../src/classroom/scorm-suspend-data.ts';
import { buildLab } from '../../../src/content/labs.ts';
import { assignmentSchema } from '../../../src/documents/assignment.ts';
import { readDocument } from '../../../src/documents/document.ts';
import { entrySchema } from '../../../src/documents/entries.ts';
import { projectSchema } from '../../../src/documents/project.ts';
import { backupSchema, recordSchema } from '../../../src/documents/records.ts';
import { parseScenario } from '../../../src/documents/scenario-file.ts';
import { shareSchema } from '../../../src/documents/share.ts';
import { workFileSchema } from '../../../src/documents/work-file.ts';
import { exerciseOf } from '../../../src/grading/custom-exercises.ts';

/** The keys of these are names that users chose, so another key is not another field. */
const BY_NAME = new Set([
  ...['files', 'starters', 'images', 'strips', 'sheet', 'timers', 'constants', 'exercises', 'labs'],
  ...['assignments', 'projects', 'seen', 'answers', 'versions', 'unreadable', 'failures', 'best'],
]);

function withNewFields(value, key) {
  if (Array.isArray(value)) return value.map((item) => withNewFields(item));
  if (typeof value !== 'object' || !value) return value;
  const entries = Object.entries(value).map(([name, item]) => [
    name,
    withNewFields(item, key === 'answers' ? 'files' : BY_NAME.has(key) ? undefined : name),
  ]);
  return { ...Object.fromEntries(entries), ...(!BY_NAME.has(key) && { addedLater: [1] }) };
}

/** An actor keeps every field, because a program may use it. */
function withoutActorsFields(data) {
  return JSON.parse(JSON.stringify(data), (key, value) => {
    if (key === 'player' || key === 'actors') {
      for (const actor of [value].flat()) delete actor.addedLater;
    }
    return value;
  });
}

function sample(name) {
  const text = readFileSync(`tests/samples/${name}`, 'utf8');
  return JSON.parse(name.endsWith('.txt') ? inflateSync(Buffer.from(text, 'base64url')) : text);
}

test.each([
  ['work-1.json', workFileSchema],
  ['hand-in-1.json', workFileSchema],
  ['project-1.json', projectSchema],
  ['assignment-1.json', assignmentSchema],
  ['own-assignment-1.json', assignmentSchema],
  ['assignment-link-1.txt', assignmentSchema],
  ['share-link-1.txt', shareSchema],
  ['gradebook-1.json', backupSchema],
  ['gradebook-2.json', backupSchema],
])('%s opens the same with a new field at every depth', (name, schema) => {
  const data = sample(name);
  const read = (each) => readDocument(JSON.stringify(each), data.format, schema);
  expect(withoutActorsFields(read(withNewFields(data)))).toEqual(read(data));
});

test('so does each record in the two stores', () => {
  // Playwright saved them, and it spells out any record that holds `undefined`.
  const decode = (value) => {
    if (value?.o) return Object.fromEntries(value.o.map(({ k, v }) => [k, decode(v)]));
    return value?.a?.map(decode) ?? (value?.v === 'undefined' ? undefined : value);
  };
  for (const { name, stores } of sample('stores-1.json').origins[0].indexedDB) {
    const schema = name === 'framestep-work' ? entrySchema : recordSchema;
    for (const { valueEncoded, value = decode(valueEncoded) } of stores[0].records) {
      expect(schema.parse(withNewFields(value))).toEqual(schema.parse(value));
    }
  }
});

test('so does a learning platform’s suspend data', () => {
  const read = (data) => unpackSuspended(deflateSync(JSON.stringify(data)).toString('base64url'));
  const data = sample('suspend-data-1.txt');
  expect(read(withNewFields(data))).toEqual({ ...read(data), whole: true });
});

test('a teacher’s exercise keeps the revision that gradebooks have stored', () => {
  const data = sample('own-assignment-1.json');
  for (const each of [data, withNewFields(data)]) {
    const [{ id, own }] = assignmentSchema.parse(each).exercises;
    expect(exerciseOf(id, own).revision).toBe('5fkju6');
  }
});

describe.each([
  ['a scenario', (fields) => parseScenario({ lab: 'dash', inputs: [], ...fields }), 'inputs'],
  [
    'a lab.json',
    (fields) => buildLab('x', { definition: { extends: 'dash', ...fields }, files: {} }),
    'demo',
  ],
])('%s, which is typed by hand,', (_, read, inputs) => {
  const loop = { shape: 'loop', at: [0, 0], radius: 4 };

  test.each([
    ['levl', { levl: {} }],
    ['tilesize', { level: { rows: [], tilesize: 8 } }],
    ['row', { level: { row: [] } }],
    ['layer', { level: { rows: [], curves: [{ ...loop, layer: 1 }] } }],
    ['raduis', { level: { rows: [], curves: [{ shape: 'loop', at: [0, 0], raduis: 4 }] } }],
    ['widht', { player: { mask: { widht: 4 } } }],
    ['held', { [inputs]: [{ ticks: 1, held: ['left'] }] }],
  ])('names the misspelt field `%s`', (field, fields) => {
    expect(() => read(fields)).toThrow(`Unrecognized key: "${field}"`);
  });

  test('may give the player fields of the program’s own', () => {
    const parsed = read({ player: { lives: 3 } });
    expect((parsed.game ?? parsed).player.lives).toBe(3);
  });
});
