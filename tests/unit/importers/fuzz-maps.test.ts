import { deflateSync, gzipSync, zstdCompressSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sheetOf } from '../../../src/documents/sheets.ts';
import * as formats from '../../../src/importers/index.ts';
import { folder, layer, play, png, read, tmj, tmx } from '../../support/imports.ts';

const FILES = folder();
const ODD = [
  '-1',
  '0',
  '1',
  '0.5',
  '7',
  '1e99',
  '4294967295',
  '99999',
  'null',
  '[]',
  '{}',
  '""',
  '"x"',
  '"__proto__"',
  'true',
];

/** Each takes a file as Latin-1 text, a place in it from 0 to 1, and a whole number. */
const MUTATIONS = [
  (text, at) => text.slice(0, at * text.length),
  (text, at, n) => splice(text, at * text.length, 1, String.fromCharCode(n % 256)),
  (text, at, n) => splice(text, at * text.length, n % 40, ''),
  swap(/(?<=[:=[] ?"?)-?[\d.]+/g, (n) => ODD[n % 8]),
  swap(/(?<=: )("[^"]*"|[\w.]+|\[[^[\]]*\]|\{[^{}]*\})/g, (n) => ODD[n % ODD.length]),
  swap(/(?<==)"[^"]*"/g, (n) => `"${ODD[n % ODD.length].replaceAll('"', '')}"`),
  swap(/\w+(?==|":)/g, (n) => ['other', 'constructor', 'data', 'layers', 'image'][n % 5]),
  swap(/(?<=[\w+/]{12})[\w+/](?=[\w+/]{3})/g, (n) => 'Ag/9'[n % 4]),
];

function splice(text, start, length, insert) {
  return text.slice(0, start) + insert + text.slice(Math.floor(start) + length);
}

function swap(pattern, replacement) {
  return (text, at, n) => {
    const matches = [...text.matchAll(pattern)];
    const match = matches[Math.floor(at * matches.length)];
    return match ? splice(text, match.index, match[0].length, replacement(n)) : text;
  };
}

/** Takes a file as far as the workshop would. */
function use(files, entry) {
  formats.sortFiles(files);
  const imported = formats.readEntry(files, entry);
  if (imported.kind === 'image') {
    formats.tileSetFrom(imported.picture, formats.guessTileSet(imported.picture));
    return formats.stripFrom(imported.picture, formats.guessStrip(imported));
  }
  if (imported.kind === 'map') return imported.levels.map((level) => play(level));
  return formats.guessAnimations(imported.animations, sheetOf('top-down'));
}

test.each([
  ['cave.tmx', 'cave.tmx'],
  ['tiles.tsj', 'cave.tmx'],
  ['art/props.xml', 'cave.tmx'],
  ['art/tiles.png', 'cave.tmx'],
  ['islands.tmj', 'islands.tmj'],
  ['keep.ldtk', 'keep.ldtk'],
  ['keep/Cellar.ldtkl', 'keep.ldtk'],
  ['hero.json', 'hero.json'],
  ['coin_strip4.png', 'coin_strip4.png'],
])('a damaged %s is read, or refused in words', async (path, entry) => {
  const number = fc.noBias(fc.nat(99_999));
  const steps = fc.array(fc.tuple(fc.constantFrom(...MUTATIONS), number, number), {
    minLength: 1,
    maxLength: 2,
  });
  const outcomes = new Set();
  const property = fc.property(steps, (steps) => {
    const original = FILES.get(path).toString('latin1');
    const text = steps.reduce((text, [mutate, at, n]) => mutate(text, at / 100_000, n), original);
    let result = {};
    try {
      result = use(new Map(FILES).set(path, Buffer.from(text, 'latin1')), entry);
    } catch (error) {
      if (!(error instanceof formats.Refusal || error instanceof formats.MissingFiles)) throw error;
      expect(error.message).toMatch(/\w+ \w+ \w+.*\.$/s);
      expect(error.message).not.toMatch(/undefined|NaN|\[object/);
      outcomes.add('refused');
      return;
    }
    // NaN and Infinity become null.
    expect(JSON.stringify(result)).not.toContain(':null');
    outcomes.add('read');
  });
  await fc.assert(property, { seed: 7, numRuns: 250 });
  expect(outcomes).toEqual(new Set(['read', 'refused']));
});

const ZEROS = Buffer.alloc(50_000_000);

test.each([
  ['zlib', deflateSync],
  ['gzip', gzipSync],
  ['zstd', zstdCompressSync],
])('a %s bomb is stopped while it unpacks', (method, pack) => {
  // Its end is cut off, so a reader that went on to the end would call it damaged instead.
  const bomb = pack(ZEROS).subarray(0, -40).toString('base64');
  const map = tmx(`<data encoding="base64" compression="${method}">${bomb}</data>`, 10, 10);
  expect(() => read({ 'map.tmx': map })).toThrow('unpacks to more than the 400 bytes');
});

test('a bomb in an image is stopped', () => {
  const image = Buffer.from(png(3000, 3000));
  image.writeUInt32BE(36, 16);
  image.writeUInt32BE(36, 20);
  const files = new Map(FILES).set('art/tiles.png', image);
  expect(() => formats.readEntry(files, 'cave.tmx')).toThrow('tiles.png: Its data unpacks to more');
});

test('a bomb of many layers is stopped', () => {
  const data = deflateSync(ZEROS.subarray(0, 16_000_000)).toString('base64');
  const full = layer('Blank', ['.'], {
    width: 2000,
    height: 2000,
    encoding: 'base64',
    compression: 'zlib',
    data,
  });
  expect(() => read({ 'map.tmj': tmj(Array(100).fill(full)) })).toThrow('32 million cells in all');
});

test('XML entities are never expanded', () => {
  const entities = '<!DOCTYPE map [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;&a;">]>';
  expect(() => read({ 'map.tmx': entities + tmx('&b;', 1, 1) })).toThrow('defines XML entities');
});
