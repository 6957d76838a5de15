import { expect, test } from 'vitest';
import { gradebookOf } from '../../../src/classroom/gradebook.ts';
import { readDrop } from '../../../src/classroom/hand-ins.ts';
import { tallyPredictions } from '../../../src/classroom/predictions.ts';
import { getExercise } from '../../../src/content/catalogue.ts';
import { bounce, workFile } from '../../support/classroom.ts';

const exercise = getExercise('bounce');
const { lesson } = exercise;
const assignment = { id: 'a1', title: 'Walls', exercises: [{ id: 'bounce', points: 6 }] };
const choices = [
  { text: 'Stops', right: true },
  { text: 'Slides', right: false },
  { text: 'Sinks', right: false },
];
const QUESTIONS = [
  { lesson, id: 'wall', text: 'What happens?', choices },
  { lesson: 'camera', id: 'wall', text: 'Not in this assignment', choices },
];
const chose = (choice, more) => ({ lesson, question: 'wall', choice, right: false, ...more });

/** Each file is a student's name and their predictions. Later files are dropped later. */
async function bookOf(...files) {
  const records = [];
  for (const [at, [name, predictions]] of files.entries()) {
    const text = workFile('a1', name, { bounce: bounce('solution') }, { predictions });
    const dropped = [{ path: `${at}.json`, blob: new Blob([text]) }];
    const { handIns } = await readDrop(dropped, assignment, { droppedAt: at, lessons: [lesson] });
    records.push({ kind: 'handIn', handIn: handIns[0] });
  }
  return gradebookOf(assignment, [exercise], records);
}

const splitOf = (book) =>
  tallyPredictions(book, QUESTIONS).map(({ choices }) =>
    choices.map(({ text, rows }) => `${text}: ${rows.map(({ name }) => name)}`),
  );

test('the class is split between the choices, by each student’s first answer', async () => {
  const book = await bookOf(
    ['Ada', [chose('Slides')]],
    ['Ben', []],
    ['Cy', undefined],
    ['Di', [chose('Slides')]],
    ['Ada', [chose('Stops')]],
    ['Ben', [chose('Stops')]],
  );
  expect(splitOf(book)).toEqual([['Stops: Ben', 'Slides: Ada,Di', 'Sinks: ']]);
  expect(tallyPredictions(book, QUESTIONS)[0].answered).toBe(3);
});

test('the lesson says which choice is right, and a reworded one keeps its own words', async () => {
  const book = await bookOf(
    ['Ada', [chose('Slides', { right: true })]],
    ['Ben', [chose('Halts', { right: true })]],
  );
  expect(tallyPredictions(book, QUESTIONS)[0].choices).toMatchObject([
    { text: 'Stops', rows: [] },
    { text: 'Slides', right: false, reworded: false, rows: [{ name: 'Ada' }] },
    { text: 'Sinks', rows: [] },
    { text: 'Halts', right: true, reworded: true, rows: [{ name: 'Ben' }] },
  ]);
});

test.each([
  ['another lesson’s', [chose('Stops', { lesson: 'camera' }), chose('Slides')], 1],
  ['a damaged one', [null, chose(5), chose('Slides')], 1],
  ['one with too long a text', [chose('x'.repeat(201)), chose('Slides')], 1],
  ['those past the limit', Array(1001).fill(chose('Slides')), 1000],
  ['what is not a list', 'Stops', 0],
])(
  'of a hand-in’s predictions, %s is left out, and costs nothing else',
  async (_, listed, kept) => {
    const [{ handIn }] = (await bookOf(['Ada', listed])).rows;
    expect(handIn.predictions).toEqual(Array(kept).fill(chose('Slides')));
    expect(handIn.answers).toEqual({ bounce: bounce('solution') });
  },
);
