import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { handIn } from '../../../src/storage/backup.ts';
import { joinProfiles } from '../../../src/storage/open-work.ts';
import { predictionsOf, savePrediction } from '../../../src/storage/predictions.ts';
import { label, newProfile } from '../../../src/storage/students.ts';
import { Computer, DAY, timePasses } from '../../support/computer.ts';

const sample = (name) => readFileSync(`tests/samples/${name}`, 'utf8');
const who = (name) => ({ name, number: '' });

function answer(work, choice, lesson = 'dash') {
  timePasses(1000);
  return savePrediction(work, { lesson, question: 'stop', choice, right: false });
}
const choicesOf = async (work) => (await predictionsOf(work)).map(({ choice }) => choice);

describe('a prediction', () => {
  test('is the first answer, from whichever tab', async () => {
    const computer = new Computer();
    const [one, two] = [computer.tab(), computer.tab()];
    await answer(one, 'First');
    await answer(two, 'Second');
    await answer(one, 'First');
    expect(await choicesOf(computer.tab())).toEqual(['First']);
  });

  test('comes back from a backup, and outranks an answer given after the wipe', async () => {
    const computer = new Computer();
    await answer(await label(computer.tab(), who('Ada')), 'First');
    const backup = await computer.backUp();
    computer.wipe();
    const guest = computer.tab();
    await answer(guest, 'Second');
    await answer(guest, 'Other', 'camera');
    const { work, similar } = await computer.open(backup);
    expect(await choicesOf(work)).toEqual(['First']);
    await joinProfiles(work, similar.work);
    expect(await choicesOf(work)).toEqual(['First', 'Other']);
    await computer.open(backup);
    expect(await computer.tab().store.list('prediction')).toHaveLength(2);
  });

  test('is not replaced by a later answer on a computer whose clock is slow', async () => {
    const [school, home] = [new Computer(), new Computer(-DAY)];
    await answer(school.tab(), 'First');
    const { work } = await home.open(await school.backUp());
    await answer(work, 'Second');
    expect(await choicesOf(work)).toEqual(['First']);
  });

  test('is not replaced by one with no date', async () => {
    const computer = new Computer();
    await answer(await label(computer.tab(), who('Ada')), 'First');
    const file = JSON.parse((await computer.backUp()).text);
    file.predictions = [{ lesson: 'dash', question: 'stop', choice: 'Typed', right: true }];
    const { work } = await computer.open({ text: JSON.stringify(file) });
    expect(await choicesOf(work)).toEqual(['First']);
  });

  test('stays with its student, even if it is their only work, and is erased with them', async () => {
    const ada = new Computer().tab();
    await answer(ada, 'First');
    expect(await choicesOf(await newProfile(ada, who('Ben')))).toEqual([]);
    expect(await choicesOf(ada)).toEqual(['First']);
    await ada.erase();
    expect(await choicesOf(ada)).toEqual([]);
  });

  test('is handed in only with its own lesson', async () => {
    const work = new Computer().tab();
    await answer(work, 'Wanted');
    await answer(work, 'Private', 'camera');
    const { text } = await handIn(work, JSON.parse(sample('assignment-1.json')), ['dash']);
    expect(JSON.parse(text).predictions).toMatchObject([{ lesson: 'dash', choice: 'Wanted' }]);
  });
});

describe('the frozen samples', () => {
  test('a backup gives back its predictions, and the place in each lesson', async () => {
    const text = sample('work-1-predictions.json');
    const { predictions, place, earlierPlaces } = JSON.parse(text);
    const computer = new Computer();
    await computer.open({ text });
    const again = JSON.parse((await computer.backUp()).text);
    expect(again).toMatchObject({ predictions, place, earlierPlaces });
  });

  test('a store gives back its predictions, and a place that was saved with no item', async () => {
    const work = new Computer().tab();
    for (const entry of JSON.parse(sample('stores-1-predictions.json'))['framestep-work']) {
      await work.note({ ...entry, owner: work.student });
    }
    const old = { path: 'lessons/camera', anchor: 'exercises', title: 'Camera' };
    await work.note({ kind: 'place', place: old, at: 1 });
    expect(await choicesOf(work)).toEqual(['256 ticks', 'Never']);
    expect((await work.places()).map(({ path }) => path)).toEqual([
      'lessons/dash',
      'lessons/acceleration',
      'lessons/camera',
    ]);
  });
});
