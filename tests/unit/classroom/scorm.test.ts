import { indexedDbBackend } from '../../../src/storage/backend.ts';
import 'fake-indexeddb/auto';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Reporter } from '../../../src/apps/scorm/reporter.ts';
import { ScormSession } from '../../../src/classroom/scorm-session.ts';
import { packSuspended, unpackSuspended } from '../../../src/classroom/scorm-suspend-data.ts';
import { entrySchema, itemOf } from '../../../src/documents/entries.ts';
import { newId } from '../../../src/documents/entry.ts';
import { answersTo } from '../../../src/storage/backup.ts';
import { EntryStore } from '../../../src/storage/entry-store.ts';
import { Work } from '../../../src/storage/work.ts';
import { moodle } from '../../support/moodle.ts';

const [SCORE, STATUS, DATA] = ['cmi.core.score.raw', 'cmi.core.lesson_status', 'cmi.suspend_data'];
const assignment = {
  id: 'walls',
  exercises: [
    { id: 'bounce', points: 6 },
    { id: 'compass', points: 4 },
  ],
};
const noise = (bytes) =>
  createHash('shake256', { outputLength: bytes }).update(`${bytes}`).digest('hex');

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] }));
afterEach(() => vi.useRealTimers());

/** A visit from a computer with nothing saved. */
async function visit(stored = {}) {
  const platform = moodle(stored);
  const session = new ScormSession(platform.api, assignment);
  const work = new Work(
    new EntryStore(indexedDbBackend(newId()), entrySchema, () => undefined),
    'zoe',
  );
  const reporter = new Reporter(session, assignment);
  await reporter.start(work);
  const item = (id) => itemOf.exercise(id, assignment.id);
  return {
    ...{ platform, session, work, reporter, stored },
    type: (id, text) => work.codeHistory(item(id)).save({ 'a.ts': text }),
    score: (id, score) => work.note({ kind: 'score', item: item(id), score }),
  };
}

test('opening and typing report no score, and a check that earns nothing reports 0', async () => {
  const first = await visit();
  await first.type('bounce', 'draft');
  first.reporter.finish();
  expect(first.stored).not.toHaveProperty([SCORE]);
  expect(first.stored[STATUS]).toBe('incomplete');

  const next = await visit(first.stored);
  expect(next.stored).not.toHaveProperty([SCORE]);
  await next.score('bounce', 0);
  expect(next.stored[SCORE]).toBe(0);
});

test('leaving sends the last keystroke, with its order, and the time spent', async () => {
  const { type, reporter, stored, work } = await visit();
  vi.advanceTimersByTime(3_725_000);
  const saving = type('bounce', 'the last words');
  reporter.finish();
  const { files, counter, seen } = unpackSuspended(stored[DATA]).exercises.bounce;
  expect(files).toEqual({ 'a.ts': 'the last words' });
  expect(stored['cmi.core.session_time']).toBe('01:02:05');
  await saving;
  const saved = (await answersTo(work, assignment)).bounce;
  expect({ counter, seen }).toEqual({ counter: saved.counter, seen: saved.seen });
});

test('nothing is committed while nothing changes', async () => {
  const { platform } = await visit();
  vi.advanceTimersByTime(60_000);
  expect(platform.commits).toBe(1);
});

test.each([
  ['throws', { throws: true }],
  ['cannot reach its server', { online: false }],
])('a platform that %s for a while gets everything afterwards', async (_, trouble) => {
  const { platform, reporter, stored, score, type } = await visit();
  Object.assign(platform, trouble);
  await type('bounce', 'done');
  await score('bounce', 1);
  await score('compass', 1);
  vi.advanceTimersByTime(30_000);
  expect(reporter.status.value).toEqual({
    bad: true,
    text: expect.stringContaining('does not have your latest'),
  });

  Object.assign(platform, { throws: false, online: true });
  vi.advanceTimersByTime(15_000);
  expect(stored).toMatchObject({
    [SCORE]: 100,
    [STATUS]: 'passed',
    'cmi.core.score.max': 100,
    'cmi.core.score.min': 0,
  });
  expect(unpackSuspended(stored[DATA]).exercises.bounce.files).toEqual({ 'a.ts': 'done' });
  expect(reporter.status.value).toEqual({ text: expect.stringContaining('so far is 100%') });
});

test('a platform that has no score range is not reported as failing', async () => {
  const { platform, reporter, stored, score } = await visit();
  const { LMSSetValue } = platform.api;
  platform.api.LMSSetValue = (name, value) =>
    /m(in|ax)$/.test(name) ? 'false' : LMSSetValue(name, value);
  await score('bounce', 1);
  expect(stored[SCORE]).toBe(60);
  expect(reporter.status.value.bad).toBeUndefined();
});

test('leaving sends a score whose commit failed', async () => {
  const { platform, reporter, stored, score } = await visit();
  platform.online = false;
  await score('bounce', 1);
  platform.online = true;
  reporter.finish();
  expect(stored[SCORE]).toBe(60);
});

test('a worse answer, or a wiped computer, does not lower the score', async () => {
  const first = await visit();
  await first.score('bounce', 0.5);
  await first.score('bounce', 0);
  first.reporter.finish();
  const next = await visit(first.stored);
  await next.score('compass', 1);
  expect(next.stored[SCORE]).toBe(70);
});

test('suspend data that is cut off anywhere keeps the score, and the answers before the cut', async () => {
  const exercises = {
    compass: { files: { 'a.ts': `${noise(100)} },"x":{"files":` } },
    bounce: { files: { 'a.ts': noise(300) } },
  };
  const { text } = packSuspended({ best: { bounce: 0.5 }, exercises });
  const outcomes = new Set();
  for (let length = 1; length <= text.length; length++) {
    const { api, stored } = moodle({ [DATA]: text.slice(0, length), [SCORE]: 30 });
    const session = new ScormSession(api, assignment);
    expect(exercises).toMatchObject(session.resumed);
    session.record({ compass: { files: {}, score: 0.25 } });
    session.platform.finish();
    outcomes.add(`${stored[SCORE]}% ${Object.keys(session.resumed)} ${session.damaged}`);
  }
  expect([...outcomes]).toEqual([
    '30%  true',
    '40%  true',
    '40% compass true',
    '40% compass,bounce false',
  ]);
});

test('a score whose data was lost stands on later visits too', async () => {
  const first = await visit({ [DATA]: '{not deflated}', [SCORE]: 60 });
  expect(first.reporter.status.value.text).toMatch(/is 60%.*lost part of your saved code/);
  first.reporter.finish();
  const next = await visit(first.stored);
  await next.score('compass', 0.5);
  expect(next.stored[SCORE]).toBe(60);
});

test('an answer that is too long costs only itself, and the student is told', async () => {
  const { type, reporter, stored } = await visit();
  await type('bounce', noise(4000));
  await type('compass', 'short');
  reporter.send();
  expect(Object.keys(unpackSuspended(stored[DATA]).exercises)).toEqual(['compass']);
  expect(reporter.status.value.text).toContain('no room for the code of 1 task');
});

test('version 1 suspend data opens whole', () => {
  const { whole, best, exercises } = unpackSuspended(
    readFileSync('tests/samples/suspend-data-1.txt', 'utf8'),
  );
  expect(whole).toBe(true);
  expect(best.bounce).toBeCloseTo(2 / 3);
  expect(exercises.bounce.files['bounce.ts']).toContain('else if');
});
