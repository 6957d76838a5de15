import { expect, test } from 'vitest';
import { lessonIds } from '../../../src/content/course.ts';
import { GLOSSARY } from '../../../src/content/glossary.ts';
import { anchorOf, findTerm } from '../../../src/content/terms.ts';

test('the terms are in order, each with its own anchor and a real lesson', () => {
  const terms = GLOSSARY.map(({ term }) => term.toLowerCase());
  expect(terms).toEqual(terms.toSorted());
  expect(new Set(GLOSSARY.map(anchorOf)).size).toBe(GLOSSARY.length);
  expect(GLOSSARY.filter(({ lesson }) => !lessonIds.includes(lesson))).toEqual([]);
});

test('every name belongs to one entry', () => {
  for (const entry of GLOSSARY) {
    for (const name of [entry.term, ...(entry.also ?? []), ...(entry.keywords ?? [])]) {
      expect(findTerm(name)).toBe(entry);
    }
  }
});

test.each([
  ['mask', 'Collision mask'],
  ['Hitboxes', 'Collision mask'],
  ['ticks', 'Tick'],
  ['entities', 'Actor'],
  ['axes', 'Axis'],
  ['tilemaps', 'Tile map'],
  ['state\nmachines', 'State machine'],
  ['aim', 'Aim (of a camera)'],
])('"%s" is %s', (name, term) => expect(findTerm(name).term).toBe(term));

test('an unknown term is refused, with the nearest names', () => {
  expect(() => findTerm('velosity')).toThrow(/no term "velosity".*nearest names are: Velocity,/);
});

test('a word with two meanings is refused, with both', () => {
  expect(() => findTerm('frames')).toThrow(
    'of="Frame (of a display)" or of="Frame (of an animation)"',
  );
});
