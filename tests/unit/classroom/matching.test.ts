import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { classListOf, listIdFor } from '../../../src/classroom/class-lists.ts';
import { ofKind } from '../../../src/classroom/gradebook.ts';
import { matchRoster } from '../../../src/classroom/matching.ts';
import { readRoster } from '../../../src/classroom/roster.ts';
import { backupSchema } from '../../../src/documents/records.ts';
import { canvas, moodle, row } from '../../support/rows.ts';

/** For each hand-in: the student's name, `?` for a question, or `-` for nobody on the list. */
const outcomeOf = (rows, { matched, unsure }) =>
  rows.map((each) => matched.get(each)?.name ?? (unsure.some((q) => q.row === each) ? '?' : '-'));

function outcome(csv, typed) {
  const rows = typed.map((each, at) => (typeof each === 'string' ? row(each, at) : each));
  return outcomeOf(rows, matchRoster(rows, readRoster(csv), []));
}

describe('by name', () => {
  test.each([
    [
      'Last, First',
      ['García, José', 'Li, Wei'],
      ['jose garcia', 'Li Wei'],
      ['García, José', 'Li, Wei'],
    ],
    ['accents that the list leaves out', ['Zoe Li'], ['Zoë Li'], ['Zoe Li']],
    ['two names one mark apart', ['Hùng', 'Hưng'], ['Hưng', 'Hùng'], ['Hưng', 'Hùng']],
    ['the same, surname first', ['Lê, Hùng', 'Lê, Hưng'], ['Hưng Lê'], ['Lê, Hưng']],
    ['another mark', ['Lê Hùng'], ['Lê Hưng'], ['?']],
    ['no mark, where two fit', ['Lê Hùng', 'Lê Hưng'], ['Le Hung'], ['?']],
    ['vowel signs', ['राम', 'रीमा'], ['रीमा', 'राम'], ['रीमा', 'राम']],
    ['two orders', ['Wei Li', 'Li Wei'], ['Li Wei', 'Wei Li'], ['Li Wei', 'Wei Li']],
    ['two pairings', ['Li, Wei', 'Wei, Li'], ['Li Wei', 'Wei Li'], ['?', '?']],
    ['one name in another order', ['Wei Li', 'Ana Roy'], ['Li Wei', 'Ana Roy'], ['?', 'Ana Roy']],
    [
      'a list that is surname first',
      ['LI Wei', 'ROY Ana'],
      ['Wei Li', 'Ana Roy'],
      ['LI Wei', 'ROY Ana'],
    ],
    ['no space', ['李, 伟', '김 민수'], ['李伟', '김민수'], ['李, 伟', '김 민수']],
    ['a short form', ['Katherine Wu'], ['Kath Wu'], ['?']],
    ['namesakes', ['Sam Lee', 'Sam Lee'], ['Sam Lee'], ['?']],
    ['only a surname in common', ['Ana Lee'], ['Ben Lee'], ['-']],
    [
      'two rows of one student',
      ['Sam Lee', 'Ana Roy'],
      ['Sam Lee', 'Sam Le', 'Ana Roy'],
      ['?', '?', 'Ana Roy'],
    ],
  ])('%s', (_, listed, typed, expected) => {
    expect(outcome(`Name\n${listed.join('\n')}\n`, typed)).toEqual(expected);
  });
});

describe('by id', () => {
  const list = 'Name,ID\nSam Lee,8\nSam Lee,9\nAda Byron,11\nKay Wu,12\n';
  const gradebook = 'Student,ID,Section\n"Lee, Sam",1,A\n"Lee, Kim",2,A\n';

  test('a student number tells namesakes apart, if the name bears it out', () => {
    const rows = [row('Sam Lee', 1, { id: '09' }), row('Tom Hill', 1, { id: '11' })];
    const { matched, unsure } = matchRoster(rows, readRoster(list), []);
    expect(matched.get(rows[0]).ids).toEqual(['9']);
    expect(unsure).toMatchObject([{ row: rows[1], likely: [{ name: 'Ada Byron' }] }]);
  });

  test('a file with no number is not given to the namesake who is left', () => {
    expect(outcome(list, [row('Sam Lee', 1, { id: '9' }), 'Sam Lee'])).toEqual(['?', '?']);
  });

  test('a namesake with another number is asked about', () => {
    const rows = [row('Ada Byron', 1, { id: '11' }), row('Kay Wu', 1, { id: '77' })];
    expect(outcome(list, rows)).toEqual(['Ada Byron', '?']);
  });

  test('a sibling’s file, uploaded by mistake, is asked about', () => {
    expect(outcome(gradebook, [row('Kim Lee', 1, canvas('1'))])).toEqual(['?']);
  });

  test('a namesake from another course needs no answer', () => {
    const rows = [row('Sam Lee', 1, canvas('1')), row('Sam Lee', 1, canvas('7'))];
    expect(outcome(gradebook, rows)).toEqual(['Lee, Sam', '-']);
  });

  test('a second row with no id holds back the row that has one', () => {
    expect(outcome(gradebook, [row('Sam Lee', 1, canvas('1')), 'Sam Lee'])).toEqual(['?', '?']);
  });

  test('so does a row that the gradebook suggests joining, whatever its name', () => {
    const rows = [row('Sam Lee', 1, canvas('1')), row('', 2)];
    const doubts = [{ rows, fix: { choice: 'join' } }];
    const matching = matchRoster(rows, readRoster(gradebook), [], { doubts });
    expect(outcomeOf(rows, matching)).toEqual(['?', '?']);
  });

  test('a group’s id is not taken for a participant’s', () => {
    const csv = readFileSync('tests/inputs/gradebooks/moodle-blind-group.csv', 'utf8');
    const rows = [row('Ana Lee', 1, { ...moodle('7'), file: 'Team A_7_assignsubmission_file/a' })];
    const { matched, unsure } = matchRoster(rows, readRoster(csv), []);
    expect(matched.size).toBe(0);
    expect(unsure).toMatchObject([{ likely: [{ name: 'Participant 8' }] }]);
  });
});

/** The records that the Mark page saves, as a teacher works. */
function teacherWith(rows, records = []) {
  let clock = Math.max(0, ...records.map(({ at }) => at));
  function save(fact) {
    const record = { item: '', id: '', ...fact, at: ++clock };
    const same = (other) => ['kind', 'item', 'id'].every((part) => other[part] === record[part]);
    records = [...records.filter((other) => !same(other)), record];
  }
  const list = () => classListOf({ rows }, records);
  return {
    list,
    save,
    outcome: () => outcomeOf(rows, list().matching),
    add(...names) {
      const csv = `Name\n${names.join('\n')}\n`;
      save({ kind: 'roster', item: listIdFor(readRoster(csv), records), csv });
    },
    /** With a name, null for nobody, or undefined to undo. */
    decide(at, name) {
      const { id, roster, matching } = list();
      const key = name && roster.students.find((each) => each.name === name).key;
      const rejected = matching.suggest(rows[at]).map((each) => each.key);
      save({ kind: 'match', item: rows[at].handIn.id, id, row: key, rejected });
    },
  };
}
const teacherOf = (...names) => teacherWith(names.map((name, at) => row(name, at)));

describe('the teacher', () => {
  test('marks two classes that share a link, and each keeps its own answers', () => {
    const teacher = teacherOf('Ana Lee', 'Kath Wu', 'Ben Roy');
    teacher.add('Ana Lee', 'Katherine Wu');
    expect(teacher.outcome()).toEqual(['Ana Lee', '?', '-']);
    teacher.decide(1, 'Katherine Wu');
    teacher.decide(2, null);
    teacher.add('Ben Roy', 'Kathy Wu');
    expect(teacher.outcome()).toEqual(['-', '-', 'Ben Roy']);
    teacher.add('Katherine Wu', 'Ana Lee', 'New Student');
    expect(teacher.outcome()).toEqual(['Ana Lee', 'Katherine Wu', '-']);
  });

  test('is asked about a name that is on both classes’ lists', () => {
    const teacher = teacherOf('Sam Lee');
    teacher.add('Sam Lee', 'Ana Roy');
    teacher.add('Sam Lee', 'Kay Wu');
    expect(teacher.outcome()).toEqual(['?']);
  });

  test('changes an automatic match, and undoes it', () => {
    const teacher = teacherOf('Ana Lee', 'Ben Roy');
    teacher.add('Ana Lee', 'Ben Roy');
    teacher.decide(0, 'Ben Roy');
    expect(teacher.outcome()).toEqual(['Ben Roy', '?']);
    teacher.decide(0, undefined);
    expect(teacher.outcome()).toEqual(['Ana Lee', 'Ben Roy']);
  });

  test('adds a newer list: “nobody” holds, except for a student who has joined', () => {
    const teacher = teacherOf('Ana Lee', 'Kay Wu');
    teacher.add('Ana Lee', 'Ben Roy');
    teacher.decide(0, null);
    teacher.decide(1, null);
    teacher.add('Ana Lee', 'Ben Roy', 'Kay Wu');
    expect(teacher.outcome()).toEqual(['-', 'Kay Wu']);
  });

  test('sorts the list again, and an answer stays with its spelling', () => {
    const teacher = teacherOf('Hung');
    teacher.add('Hùng', 'Hưng', 'Ana Lee');
    teacher.decide(0, 'Hưng');
    teacher.add('Hưng', 'Hùng', 'Ana Lee');
    expect(teacher.outcome()).toEqual(['Hưng']);
  });

  test('has used a list until a different file replaces it', () => {
    const teacher = teacherOf('Ana Lee');
    teacher.add('Ana Lee', 'Ben Roy');
    teacher.save({ kind: 'export', item: teacher.list().fingerprint });
    teacher.add('Ana Lee', 'Ben Roy');
    expect(teacher.list().used).toBe(true);
    teacher.add('Ben Roy', 'Ana Lee');
    expect(teacher.list().used).toBe(false);
  });
});

describe('version 1 records', () => {
  test('the frozen backup opens with its decision', () => {
    const { records } = backupSchema.parse(
      JSON.parse(readFileSync('tests/samples/gradebook-1.json', 'utf8')),
    );
    const handIns = ofKind('handIn', records).map(({ handIn }) => handIn);
    const rows = [{ name: 'Sam Lee', id: '', handIns: handIns.slice(1) }];
    expect(teacherWith(rows, records).outcome()).toEqual(['Samuel Lee']);
  });

  test.each([
    ['a key with no vowel signs', 'रम  2', 2, 'रीमा'],
    ['“nobody”', null, 2, '-'],
    ['“nobody”, said of a list that was then replaced', null, 0, '?'],
  ])('%s', (_, key, at, expected) => {
    const rows = [row('राम')];
    const records = [
      { kind: 'roster', item: '', id: '', at: 1, csv: 'Name\nराम\nरीमा\n' },
      { kind: 'match', item: rows[0].handIn.id, id: '', at, row: key },
    ];
    expect(teacherWith(rows, records).outcome()).toEqual([expected]);
  });
});
