import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { handIn } from '../../../src/storage/backup.ts';
import {
  joinProfiles,
  profileToAskAbout,
  stopAskingAbout,
} from '../../../src/storage/open-work.ts';
import {
  label,
  newProfile,
  otherProfiles,
  profilesLike,
  workOf,
} from '../../../src/storage/students.ts';
import { bringIn, taskStates } from '../../../src/storage/tasks.ts';
import { Computer, DAY } from '../../support/computer.ts';

const ITEM = 'exercise/bounce';
const who = (name, number = '') => ({ name, number });

async function computerOf(name, text, error) {
  const computer = new Computer(error);
  if (name) await label(computer.tab(), who(name));
  if (text) await computer.type(ITEM, text);
  return computer;
}
const backupOf = async (name, text) => (await computerOf(name, text)).backUp();
/** A file as it was before profiles had ids, or versions had counters. */
const dated = ({ text }) => ({
  text: JSON.stringify(JSON.parse(text), (key, value) =>
    ['profiles', 'counter', 'seen'].includes(key) ? undefined : value,
  ),
});

describe.each([
  ['with', (file) => file],
  ['without', dated],
])('opening a file %s a profile id', (_, as) => {
  test.each([
    ['', 'Ben', true],
    ['Ada', '', true],
    ['', '', true],
    ['Ada', 'Ben', false],
    ['Hùng', 'Hưng', true],
    ['Li Wang', 'Wang Li', true],
  ])('keeps %j apart from %j', async (mine, theirs, asks) => {
    const file = as(await backupOf(theirs, 'theirs'));
    const computer = await computerOf(mine, 'mine');
    const { work, similar } = await computer.open(file);
    expect(await computer.history(ITEM)).toEqual(['theirs']);
    expect(similar !== undefined).toBe(asks);

    await work.erase();
    const [left, ...others] = await otherProfiles(work);
    await computer.switchTo(left.work);
    expect([left.name, others, await computer.history(ITEM)]).toEqual([mine, [], ['mine']]);
  });

  test.each(['Ben', ''])('twice makes one profile for %j', async (name) => {
    const file = as(await backupOf(name, 'theirs'));
    const computer = await computerOf('Ada', 'mine');
    const ada = computer.tab();
    const { work } = await computer.open(file);
    await computer.switchTo(ada);
    expect((await computer.open(file)).work.student).toBe(work.student);
    expect(await computer.history(ITEM)).toEqual(['theirs']);
  });
});

test('a namesake’s file is asked about, unless it has no id to tell them apart', async () => {
  const file = await backupOf('Sam Lee', 'theirs');
  const computer = await computerOf('Sam Lee', 'mine');
  expect((await computer.open(file)).similar).toMatchObject({
    name: 'Sam Lee',
    exercises: ['bounce'],
  });
  expect(await computer.history(ITEM)).toEqual(['theirs']);

  const other = await computerOf('sam  lee', 'mine');
  await other.open(dated(file));
  expect(await other.history(ITEM)).toEqual(['theirs', 'mine']);
});

test('a friend who put their name on a copy does not write into the original', async () => {
  const ada = await computerOf('Ada', 'by Ada');
  const file = await ada.backUp();
  const ben = new Computer();
  await label((await ben.open(file)).work, who('Ben'));
  await ben.type(ITEM, 'by Ben');
  const copy = await ben.backUp();
  const original = ada.tab();
  await ada.open(copy);
  await ada.switchTo(original);
  expect(await ada.history(ITEM)).toEqual(['by Ada']);
});

test('a file with no name does not join the friend who put their name on an earlier one', async () => {
  const ana = await computerOf('', 'first');
  const file = await ana.backUp();
  const ben = new Computer();
  const { work } = await ben.open(file);
  await label(work, who('Ben'));
  await ana.type(ITEM, 'second');
  expect((await ben.open(await ana.backUp())).similar.name).toBe('Ben');
  await ben.switchTo(work);
  expect(await ben.history(ITEM)).toEqual(['first']);
});

test('a backup from before a name was corrected is still the student’s own', async () => {
  const computer = await computerOf('Ana Diaz', 'first');
  const file = await computer.backUp();
  await label(computer.tab(), who('Ana Díaz'));
  const { work } = await computer.open(file);
  expect([await work.identity(), await otherProfiles(work)]).toEqual([who('Ana Díaz'), []]);
});

test('typing a name and then opening the file makes one profile', async () => {
  const file = await backupOf('Ana', 'yesterday');
  const { work } = await (await computerOf('Ana')).open(file);
  expect(await otherProfiles(work)).toEqual([]);
});

test('a question about joining stays until it is answered, and is not asked twice', async () => {
  const file = await backupOf('Ana', 'yesterday');
  const computer = await computerOf('Ana', 'today');
  const { work, similar } = await computer.open(file);
  expect((await profileToAskAbout(computer.tab())).work.student).toBe(similar.work.student);
  await stopAskingAbout(work, similar.work);
  await computer.switchTo(similar.work);
  expect((await computer.open(file)).similar).toBeUndefined();
});

test('a teacher who has made nothing yet can still switch back from a student’s file', async () => {
  const file = await backupOf('Ana', 'hers');
  const computer = new Computer();
  computer.localStorage.setItem('framestep-teacher.counter', '1');
  const { work } = await computer.open(file);
  expect(await otherProfiles(work)).toMatchObject([{ name: '', exercises: [] }]);
});

test('joined profiles are one, and a later file from either goes to it', async () => {
  const home = await computerOf('Ada', 'first');
  const file = await home.backUp();
  const school = await computerOf('');
  await school.type('lab/dash', 'practice');
  const { work, similar } = await school.open(file);
  await joinProfiles(work, similar.work);
  expect([await school.history('lab/dash'), await otherProfiles(work)]).toEqual([['practice'], []]);

  const joined = await school.backUp();
  expect((await home.open(joined)).similar).toBeUndefined();
  expect([await home.history('lab/dash'), await otherProfiles(home.tab())]).toEqual([
    ['practice'],
    [],
  ]);
});

test('joining two profiles of one browser asks about code that each changed alone', async () => {
  const computer = await computerOf('Ada', 'a whole answer');
  const first = computer.tab();
  const second = await computer.switchTo(await newProfile(first, who('Ada')));
  await computer.type(ITEM, 'a false start');
  const [{ rival }] = await joinProfiles(second, first);
  expect(rival).toEqual({ 'bounce.ts': 'a whole answer' });
});

test('a typed name starts an empty profile, and finds those to ask about', async () => {
  const computer = await computerOf('', 'the teacher’s');
  const asked = async (name) =>
    (await profilesLike(computer.tab(), who(name))).map((profile) => profile.name);
  expect(await asked('Test')).toEqual(['']);
  for (const name of ['Zoë Li', 'Zoë Li']) {
    await computer.switchTo(await newProfile(computer.tab(), who(name)));
    expect(await computer.history(ITEM)).toEqual([]);
    await computer.type(ITEM, name);
  }
  expect([await asked('li, zoe'), await asked('Ben Li')]).toEqual([['Zoë Li', 'Zoë Li'], []]);
});

test('a platform’s student is known by its number alone', async () => {
  const { store } = new Computer().tab();
  const first = await workOf(store, who('Sam Lee', '1'));
  expect((await workOf(store, who('Samuel Lee', '1'))).student).toBe(first.student);
  expect((await workOf(store, who('Samuel Lee', '2'))).student).not.toBe(first.student);
});

describe('a wrong clock', () => {
  test('does not freeze a name', async () => {
    const computer = await computerOf('Ad', '', DAY);
    computer.error = 0;
    await label(computer.tab(), who('Ada'));
    expect(await computer.tab().identity()).toEqual(who('Ada'));
  });

  test('does not freeze an entry that the counter never saw', async () => {
    const computer = new Computer();
    await computer.tab().note({ kind: 'student', ...who('Ad'), at: Date.now() + DAY });
    computer.localStorage.removeItem('framestep-work.counter');
    await computer.tab().note({ kind: 'student', ...who('Ada') });
    expect(await computer.tab().identity()).toEqual(who('Ada'));
  });

  test('does not let a draft replace the work that was made from it', async () => {
    const school = await computerOf('Ada', 'draft', DAY);
    const draft = await school.backUp();
    const home = new Computer(-DAY);
    await home.open(draft);
    await home.type(ITEM, 'final');
    expect((await home.open(draft)).restored).toMatchObject([
      { outcome: 'kept', rival: undefined },
    ]);
    const { restored } = await school.open(await home.backUp());
    expect(restored).toMatchObject([{ outcome: 'updated', rival: undefined }]);
    expect(await school.history(ITEM)).toEqual(['draft', 'final']);
  });

  test('does not settle code that was changed in two places', async () => {
    const school = await computerOf('Ada', 'start', DAY);
    const home = new Computer();
    await home.open(await school.backUp());
    await school.type(ITEM, 'at school');
    await home.type(ITEM, 'at home');
    const { restored } = await home.open(await school.backUp());
    expect(restored[0].rival).toEqual({ 'bounce.ts': 'at home' });
  });
});

test('an older file’s code stays in a long history', async () => {
  const computer = await computerOf('Ada', 'precious');
  const file = await computer.backUp();
  for (let version = 0; version < 45; version++) await computer.type(ITEM, `${version}`);
  await computer.open(file);
  await computer.type(ITEM, 'one more');
  expect(await computer.history(ITEM)).toContain('precious');
});

describe('an assignment', () => {
  const assignment = JSON.parse(readFileSync('tests/samples/assignment-1.json', 'utf8'));
  const task = `assignment/${assignment.id}/bounce`;

  test('offers an answer from practice until it has been brought in', async () => {
    const computer = await computerOf('Ada', 'passes');
    const work = computer.tab();
    await work.note({ kind: 'score', item: ITEM, score: 1 });
    await computer.type(task, 'fails');
    const [bounce, compass] = await taskStates(work, assignment);
    expect([bounce.empty, compass.empty, compass.other]).toEqual([false, true, undefined]);
    await bringIn(work, task, bounce.other);
    expect(await computer.history(task)).toEqual(['fails', 'passes']);
    const [after] = await taskStates(work, assignment);
    expect([after.other, after.progress.passed]).toEqual([undefined, true]);
  });

  test('has no score for code that changed after it was checked', async () => {
    const computer = new Computer();
    await computer.type(task, 'passes');
    await computer.tab().note({ kind: 'score', item: task, score: 1 });
    const scores = async () => [
      (await taskStates(computer.tab(), assignment))[0].progress.score,
      JSON.parse((await handIn(computer.tab(), assignment)).text).exercises.bounce.score,
    ];
    expect(await scores()).toEqual([1, 1]);
    await computer.type(task, 'passes(');
    expect(await scores()).toEqual([undefined, undefined]);
  });

  test('is handed in alone, under its own name, and reopens from a backup', async () => {
    const computer = await computerOf('Zoë Li', 'practice');
    const work = computer.tab();
    await work.note({ kind: 'assignment', item: assignment.id, details: assignment });
    await work.setWorking(assignment, true);
    await computer.type(task, 'the answer');
    await computer.type('assignment/other/bounce', 'another');
    const { name, text } = await handIn(work, assignment);
    expect(name).toBe('Zoë-Li.Walls.framestep.json');
    expect(text.match(/practice|another|the answer/g)).toEqual(['the answer']);

    const { work: next } = await new Computer().open(await computer.backUp());
    expect(await next.workingOn()).toMatchObject([{ title: 'Walls' }]);
  });
});
