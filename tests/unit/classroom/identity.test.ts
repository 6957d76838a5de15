/** Whose each hand-in is, and which of a student's is marked. */

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { plainCsv } from '../../../src/classroom/csv.ts';
import { gradebookOf } from '../../../src/classroom/gradebook.ts';
import { readDrop, withoutRepeats } from '../../../src/classroom/hand-ins.ts';
import { nameOf } from '../../../src/classroom/students.ts';
import { getExercise } from '../../../src/content/catalogue.ts';
import { readDocument } from '../../../src/documents/document.ts';
import { foldName } from '../../../src/documents/names.ts';
import { platformOf } from '../../../src/documents/platforms.ts';
import { backupSchema } from '../../../src/documents/records.ts';
import { canvasPath, moodlePath, workFile, zipOf } from '../../support/classroom.ts';

const exercises = ['bounce', 'compass'].map(getExercise);
const assignment = { id: 'a1', exercises: exercises.map(({ id }) => ({ id, points: 5 })) };

/** A hand-in whose answer is one word, to know it by. */
function work(name, word, { id = '', seen, task = 0, ...more } = {}) {
  const { id: exercise, editable } = exercises[task];
  const answers = { [exercise]: { files: word ? { [editable[0]]: word } : {}, seen } };
  return workFile('a1', name, {}, { student: { name, id }, exercises: answers, ...more });
}

const zipOn = (day, files) => zipOf(files, { lastModDate: new Date(2027, 0, day) });

/** A teacher who has made these drops, in this order. */
async function teacher(...drops) {
  const records = [];
  const keep = (fact) =>
    records.push({ owner: 'a1', item: '', id: '', at: 2 * records.length + 2, ...fact });
  const self = {
    book: () => gradebookOf(assignment, exercises, records),
    marked: () =>
      self
        .book()
        .rows.map(({ cells }) =>
          cells.flatMap(({ attempt }) => Object.values(attempt ?? {})).join('+'),
        ),
    doubts: () => self.book().doubts.map(({ text }) => text),
    async drop(files) {
      const dropped = Object.entries(files).map(([path, text]) => ({
        path,
        blob: new Blob([text]),
      }));
      const { handIns } = await readDrop(dropped, assignment, {
        droppedAt: 2 * records.length + 1,
      });
      const fresh = withoutRepeats(handIns, [...self.book().handIns.values()]);
      for (const handIn of fresh) keep({ kind: 'handIn', handIn });
      return fresh.length;
    },
    /** Gives the way to undo it. */
    choose(choice) {
      const record = records[keep({ kind: 'choice', ...choice }) - 1];
      return () => Object.assign(record, { undone: true });
    },
    idOf: (file) => records.find(({ handIn }) => handIn?.file === file).handIn.id,
  };
  for (const files of drops) await self.drop(files);
  return self;
}

describe('a name', () => {
  test.each([
    ['Lê Hùng', 'Lê Hưng'],
    ['राम', 'रीमा'],
    ['Li Wei', 'Wei Li'],
    ['Ada', 'Ada Byron'],
    ['王 小明', '王小明'],
  ])('%s and %s get two rows, and a suggestion', async (a, b) => {
    const { marked, book, choose } = await teacher({ a: work(a, 'a') }, { b: work(b, 'b') });
    expect(marked().sort()).toEqual(['a', 'b']);
    const undo = choose(book().doubts[0].fix);
    expect([marked(), book().doubts]).toEqual([['b'], []]);
    undo();
    expect(marked()).toHaveLength(2);
  });

  test('keeps the marks that are letters', () => {
    expect(new Set(['राम', 'रीमा', 'かき', 'かぎ', 'มีนา', 'มานี'].map(foldName)).size).toBe(6);
    expect(foldName('García, José')).toBe('garcia jose');
  });

  test('that is unlike the others raises no doubt', async () => {
    const names = ['Ana García', 'Ben García', 'Ana Nowak', 'Student 1', 'Student 12'];
    const { doubts } = await teacher(
      Object.fromEntries(names.map((name) => [name, work(name, 'a')])),
    );
    expect(doubts()).toEqual([]);
  });

  test('does not give a file to one of two namesakes, who are told apart', async () => {
    const { book } = await teacher({
      'a.json': work('Sam Lee', 'a', { id: '1' }),
      [canvasPath('Sam Lee', 7)]: work('Sam Lee', 'b', { id: '2' }),
      'c.json': work('Sam Lee', 'c'),
    });
    expect(book().rows.map(nameOf)).toEqual(['Sam Lee (c.json)', 'Sam Lee (1)', 'Sam Lee (2)']);
  });
});

test.each([
  ['a near name', ['Ada', 'p'], ['ada byron', 'q p'], 1, 0],
  ['another name and the same number', ['Ada', 'p', '07'], ['Countess', 'p', '7'], 1, 0],
  ['a name that could be a twin’s', ['Jon Smith', 'p'], ['Jan Smith', 'p'], 1, 1],
  ['a sibling’s name', ['Ana García', 'p'], ['Ben García', 'p'], 2, 1],
  ['two profiles and one name', ['Sam Lee', 'p'], ['Sam Lee', 'q'], 2, 1],
  ['two profiles, one name and one number', ['Sam Lee', 'p', '7'], ['Sam Lee', 'q', '7'], 1, 0],
])('profiles: %s', async (_, first, second, rows, doubts) => {
  const file = ([name, profiles, id]) => work(name, 'a', { id, profiles: profiles.split(' ') });
  const { book } = await teacher({ a: file(first), b: file(second) });
  expect([book().rows.length, book().doubts.length]).toEqual([rows, doubts]);
});

describe('a platform’s id', () => {
  test.each([
    ['submissions_2027_01_15.zip/ada_LATE_7_70_w.json', { id: '7', late: true, upload: 70 }],
    ['Period_3_2027_Jumping/ada_7_70_w.json', { id: '7' }],
    ['all.zip/xy_7_70_w.zip/ada.json', { id: '7' }],
    ['all/byronada_7_70_w.zip/ada.json', { id: '7' }],
    ['all.zip/LATE_anon_aB3x9_70_w.json', { name: 'canvas-anonymous', id: 'aB3x9', late: true }],
    ['a_1_2_b.zip/Ada_31_assignsubmission_file_/ben_8_80_w.json', { name: 'moodle', id: '31' }],
  ])('is read from %s', (path, expected) => {
    expect(platformOf(path, 'Ada Byron')).toMatchObject(expected);
  });

  test.each([
    'submissions_2027_11_15.zip/ada.json',
    'period_3_2027_jumping.zip/ada.json',
    'period_3_2027_jumping/ada.json',
    'ada_2027_11_15.json',
    'ada_15_11_2027.json',
  ])('is not in %s', (path) => {
    expect(platformOf(path, 'Ada Byron')).toBeUndefined();
  });

  test.each([canvasPath, moodlePath])('is one student, whatever they type', async (pathOf) => {
    const { marked, book } = await teacher(
      { [pathOf('Ada Byron', 7)]: work('Ada Byron', 'old', { id: '1', profiles: ['p'] }) },
      { [pathOf('Ada Byron', 7)]: work('Ada B', 'new', { id: '2', profiles: ['q'] }) },
    );
    expect([marked(), book().rows[0].id]).toEqual([['new'], '2']);
  });

  test.each([
    [moodlePath('Team Red', 5), `${moodlePath('Team Red', 5)}2`],
    ['lab_2_1_a.json', 'lab_2_1_b.json'],
  ])('that several students share, as in %s, joins nobody', async (a, b) => {
    const { book } = await teacher({ [a]: work('Ada', 'a'), [b]: work('Ben', 'b') });
    expect(book().rows.map(({ handIn }) => handIn.platform)).toEqual([undefined, undefined]);
  });

  test('shows a friend’s file that was uploaded by mistake', async () => {
    const bens = work('Ben', 'b', { savedAt: 5 });
    const { marked, doubts } = await teacher({
      [canvasPath('Ada', 7)]: bens,
      [canvasPath('Ben', 8)]: bens,
    });
    expect(marked()).toHaveLength(2);
    expect(doubts()).toEqual([
      expect.stringContaining('account “ada”'),
      expect.stringContaining('the same file'),
    ]);

    const path = moodlePath('Participant', 7);
    const blind = await teacher({ [path]: work('Ada', 'a') }, { [path]: bens });
    expect(blind.doubts()).toEqual([
      expect.stringContaining('work of Ben, which is marked, and of Ada'),
    ]);
  });
});

describe('the marked file is', () => {
  const [draft, final] = [
    work('Ada', 'draft', { savedAt: 9 }),
    work('Ada', 'final', { savedAt: 1 }),
  ];
  const moodle = moodlePath('Ada', 7);

  test.each([{ late: true }, { upload: 9999 }])(
    'Canvas’s %j, though its clock was slow',
    async (later) => {
      const drops = [{ [canvasPath('Ada', 7, later)]: final }, { [canvasPath('Ada', 7)]: draft }];
      expect((await teacher(...drops)).marked()).toEqual(['final']);
    },
  );

  test('from Moodle’s later download, though it was dropped first', async () => {
    const drops = [
      { 'b.zip': await zipOn(9, { [moodle]: final }) },
      { 'a.zip': await zipOn(8, { [moodle]: draft }) },
    ];
    expect((await teacher(...drops)).marked()).toEqual(['final']);
  });

  test('the one dropped later, and dropping the old one again changes nothing', async () => {
    const { marked, drop } = await teacher(
      { 'a.zip': await zipOn(8, { [moodle]: draft }) },
      { [moodle]: final },
    );
    expect([
      await drop({ [`unzipped/${moodle}`]: draft }),
      await drop({ 'mailed.json': draft }),
    ]).toEqual([0, 0]);
    expect(marked()).toEqual(['final']);
  });

  test('earlier code that was handed in again', async () => {
    const { marked } = await teacher(
      { a: draft },
      { a: final },
      { a: work('Ada', 'draft', { savedAt: 2 }) },
    );
    expect(marked()).toEqual(['draft']);
  });

  test('an earlier file that was uploaded again', async () => {
    const zips = await Promise.all(
      [draft, final, draft].map((file, at) => zipOn(at + 1, { [moodle]: file })),
    );
    const { marked, drop } = await teacher(...zips.map((zip) => ({ 'a.zip': zip })));
    for (const zip of zips) expect(await drop({ 'again.zip': zip })).toBe(0);
    expect(marked()).toEqual(['draft']);
  });

  test('the one made from the other, and the teacher sees that the last upload is not', async () => {
    const version = (word, seen) => work('Ada', word, { seen, profiles: ['p'] });
    const { marked, book, choose } = await teacher(
      { [canvasPath('Ada', 7)]: version('final', { school: 900, home: 5 }) },
      { [canvasPath('Ada', 7, { late: true })]: version('draft', { school: 900 }) },
    );
    expect(marked()).toEqual(['final']);
    choose(book().doubts[0].fix);
    expect([marked(), book().doubts]).toEqual([['draft'], []]);
  });

  test('the first again, though the second was made from it', async () => {
    const version = (word, count) => work('Ada', word, { seen: { a: count }, profiles: ['p'] });
    const files = [version('good', 1), version('broken', 2), version('good', 1)];
    const { marked, doubts } = await teacher(
      ...files.map((file, at) => ({ [canvasPath('Ada', 7, { upload: 70 + at })]: file })),
    );
    expect([marked(), doubts()]).toEqual([['good'], []]);
  });

  test('the loose file dropped last, but its grade is held if another has a later date', async () => {
    const { marked, book, choose } = await teacher({ a: draft }, { b: final });
    expect([marked(), book().doubts]).toMatchObject([['final'], [{ holdsGrade: true }]]);
    expect(plainCsv(book())).toContain('Ada,,needs a decision,');
    choose(book().doubts[0].fix);
    expect([marked(), book().doubts]).toEqual([['draft'], []]);
  });

  test('in a version 1 gradebook, the loose file that was marked then', async () => {
    const { marked, book } = await teacher({ a: draft }, { b: final });
    for (const handIn of book().handIns.values()) delete handIn.versions;
    expect(marked()).toEqual(['draft']);
  });

  test('one that was reset, if it was made from the other', async () => {
    const version = (word, count) => work('Ada', word, { seen: { a: count }, profiles: ['p'] });
    expect((await teacher({ a: version('', 2) }, { b: version('old', 1) })).marked()).toEqual(['']);
  });
});

describe('the teacher can', () => {
  test('take answers from both files', async () => {
    const { marked, book, choose } = await teacher(
      { a: work('Ada', 'one') },
      { b: work('Ada', 'two', { task: 1 }) },
    );
    expect([marked(), book().rows[0].cells[0].answeredIn.file]).toEqual([['two'], 'a']);
    choose(book().doubts[0].fix);
    expect([marked(), book().doubts]).toEqual([['one+two'], []]);
  });

  test.each([
    ['remove', ['a']],
    ['separate', ['a', 'b']],
  ])('%s a hand-in, and undo that', async (choice, expected) => {
    const { marked, doubts, choose, idOf } = await teacher(
      { a: work('Sam', 'a') },
      { b: work('Sam', 'b') },
    );
    const undo = choose({ choice, item: idOf('b') });
    expect([marked(), doubts()]).toEqual([expected, []]);
    undo();
    expect(marked()).toEqual(['b']);
  });

  test('split one file from joined rows, and leave a doubt as it is', async () => {
    const { marked, book, choose, idOf } = await teacher({
      a: work('Zoë', 'a'),
      b: work('Zoë', 'b'),
      c: work('Zoe', 'c'),
    });
    const [{ key, fix }] = book().doubts;
    choose({ choice: 'dismiss', doubt: key });
    expect(book().doubts).toEqual([]);
    choose(fix);
    choose({ choice: 'separate', item: idOf('c') });
    expect(marked()).toEqual(['c', 'b']);
  });
});

describe('a backup', () => {
  const sample = (name) => readFileSync(`tests/samples/${name}`, 'utf8');
  function open(text) {
    const { records } = readDocument(text, 'framestep-gradebook', backupSchema);
    return gradebookOf(records.find(({ details }) => details).details, exercises, records);
  }

  test('of version 1 keeps its override, comment and choice', () => {
    const [sam, zoe] = open(sample('gradebook-1.json')).rows;
    expect(sam.handIn.file).toBe('sam.json');
    expect(zoe.cells[0].remark).toMatchObject({ points: 9, comment: 'Look at corners.' });
  });

  test('of version 2 opens whole, with its choices', () => {
    const text = sample('gradebook-2.json');
    const { records } = readDocument(text, 'framestep-gradebook', backupSchema);
    expect(records).toMatchObject(JSON.parse(text).records);
    const { rows, doubts } = open(text);
    expect(rows.map(({ handIns }) => handIns.length)).toEqual([2, 1, 2, 1, 1]);
    expect(rows[0].cells.map(({ attempt }) => Boolean(attempt))).toEqual([true, true]);
    expect([rows[0].cells[0].points, doubts]).toEqual([8, []]);
  });

  test('with an id that was read from the zip’s name comes right', () => {
    const backup = JSON.parse(sample('gradebook-1.json'));
    for (const { handIn } of backup.records.filter(({ handIn }) => handIn)) {
      handIn.file = `submissions_2027_01_15.zip/${handIn.file}`;
      handIn.platform = { name: 'canvas', id: '2027', late: false };
    }
    const { rows } = open(JSON.stringify(backup));
    expect(rows.map(({ handIn }) => handIn.platform?.id)).toEqual([undefined, '7']);
  });
});

test('two near names in files that only look like Canvas’s are two students', async () => {
  const { marked } = await teacher({
    'unit_3_1_maria.json': work('Maria Gomez', 'hers'),
    'unit_3_1_mario.json': work('Mario Gomez', 'his'),
  });
  expect(marked()).toEqual(['hers', 'his']);
});

test('an override on an answer that has changed since is pointed out', async () => {
  const { doubts, drop, choose, idOf } = await teacher({ a: work('Ada', 'draft') });
  choose({ kind: 'remark', item: idOf('a'), id: 'bounce', points: 3, comment: '' });
  expect(doubts()).toEqual([]);
  await drop({ b: work('Ada', 'final') });
  expect(doubts()).toEqual([expect.stringContaining('has changed that answer since')]);
});
