/** Seeded damage to files, for fuzzing. The same seed always does the same damage. */
import { createHash } from 'node:crypto';

export function diceFor(seed) {
  let throws = 0;
  const below = (limit) =>
    createHash('sha1').update(`${seed} ${throws++}`).digest().readUInt32LE() % Math.max(limit, 1);
  return { below, pick: (items) => items[below(items.length)] };
}

/** Enough to overflow a stack, or to stall anything quadratic. */
const MANY = 200_000;

const FRAGMENTS = [...'"\\,;\t|\r\n\0 {}[]01a@\uFEFF\u202E\uFDFA', 'a ', '\r\n', '__proto__'];
const COUNTS = [0, 1, 0xffff, 19_999_999, 20_000_001, 0x7fffffff, 0xffffffff];

const splice = (bytes, at, length, part) =>
  Buffer.concat([bytes.subarray(0, at), Buffer.from(part), bytes.subarray(at + length)]);

const BYTE_EDITS = [
  (bytes, at, { below }) => splice(bytes, at, 1, [bytes[at] ^ (1 << below(8))]),
  (bytes, at, { below }) => splice(bytes, at, 1, [below(256)]),
  (bytes, at) => bytes.subarray(0, at),
  (bytes, at, { below }) => splice(bytes, at, below(40), []),
  (bytes, at, { below }) =>
    splice(bytes, at, 0, bytes.subarray(below(bytes.length)).subarray(0, 60)),
  (bytes, at, { pick }) => splice(bytes, at, 0, pick(FRAGMENTS)),
  (bytes, at, { pick }) => splice(bytes, at, 0, pick(FRAGMENTS).repeat(pick([2, 300, MANY]))),
  (bytes, at, { pick }) => splice(bytes, at, 4, Uint32Array.of(pick(COUNTS)).buffer),
];

/** From one to three flips, cuts, repeats, stray characters and false counts. */
export function mutateBytes(original, dice) {
  let bytes = Buffer.from(original);
  for (let edits = 1 + dice.below(3); edits > 0; edits--) {
    bytes = dice.pick(BYTE_EDITS)(bytes, dice.below(bytes.length), dice);
  }
  return bytes;
}

const ODD_VALUES = [
  ...['null', 'true', '[]', '{}', '[null]', '""', '"7"', '"\\ud800"', '"../a"', '"\\u0000"'],
  ...['0', '-1', '0.5', '4294967296', '9007199254740993', '1e308', '1e999'],
  ...['"__proto__"', '"constructor"', '{"__proto__":{"polluted":1}}', '{"toString":1}'],
];
const ODD_KEYS = ['__proto__', 'constructor', 'toString', 'length', 'extra', '', 'a'.repeat(5000)];

const listOf = (count, item) => Array.from({ length: count }, (_, at) => item(at)).join();
const repeated = (count, item) => `${item},`.repeat(count).slice(0, -1);
const copiesOf = (json) => Math.ceil(MANY / json.length);

/** From a value's JSON to other JSON. They work on text, as JSON.stringify could not write it. */
const VALUE_EDITS = [
  (_, { pick }) => pick(ODD_VALUES),
  (_, { pick }) => pick(ODD_VALUES),
  (json, { pick }) => pick([`[${json}]`, JSON.stringify(json)]),
  (json) => `${'['.repeat(MANY / 4)}${json}${']'.repeat(MANY / 4)}`,
  (json) => `${'{"a":'.repeat(MANY / 4)}${json}${'}'.repeat(MANY / 4)}`,
  (json) => `[${repeated(copiesOf(json), json.replace(/^\[(.+)\]$/s, '$1'))}]`,
  (json) => `{${listOf(copiesOf(json) / 10, (at) => `"k${at}":${json}`)}}`,
  (_, { pick }) => JSON.stringify(pick(FRAGMENTS).repeat(MANY) + pick(FRAGMENTS)),
];

/** Changes, removes, renames or adds one value, anywhere in a document. */
export function mutateJson(text, dice) {
  const places = [];
  const document = JSON.parse(text, function (key, value) {
    if (key !== '') places.push([this, key]);
    return value;
  });
  const [holder, key] = dice.pick(places);
  const json = dice.pick(VALUE_EDITS)(JSON.stringify(holder[key]), dice);
  const HOLE = 'the mutated value';
  const add = (value) =>
    Object.defineProperty(holder, Array.isArray(holder) ? holder.length : dice.pick(ODD_KEYS), {
      value,
      enumerable: true,
    });

  const change = dice.pick(['replace', 'replace', 'replace', 'add', 'rename', 'remove']);
  if (change === 'replace') holder[key] = HOLE;
  if (change === 'add') add(HOLE);
  if (change === 'rename') add(holder[key]);
  if (change === 'rename' || change === 'remove') delete holder[key];
  return JSON.stringify(document).replace(`"${HOLE}"`, () => json);
}
