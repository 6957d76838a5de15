/**
 * Plays random weeks through the real stores, files, gradebook and export. Every edit is signed with
 * its student and a serial number, and earns a score made from that number, so any mix-up shows.
 * Set WEEKS for a longer search.
 */

import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { gradebookOf, ofKind, round } from '../../../src/classroom/gradebook.ts';
import { readDrop, withoutRepeats } from '../../../src/classroom/hand-ins.ts';
import { importCsv, planImport, usualColumn } from '../../../src/classroom/import-file.ts';
import { matchRoster } from '../../../src/classroom/matching.ts';
import { readRoster } from '../../../src/classroom/roster.ts';
import { getExercise } from '../../../src/content/catalogue.ts';
import { itemOf, TEACHER_DATABASE } from '../../../src/documents/entries.ts';
import { RECORD_KINDS, recordSchema } from '../../../src/documents/records.ts';
import { indexedDbBackend } from '../../../src/storage/backend.ts';
import { backUp, handIn } from '../../../src/storage/backup.ts';
import { EntryStore } from '../../../src/storage/entry-store.ts';
import { joinProfiles } from '../../../src/storage/open-work.ts';
import {
  label,
  newProfile,
  otherProfiles,
  profileOf,
  profilesLike,
} from '../../../src/storage/students.ts';
import { canvasPath, moodlePath } from '../../support/classroom.ts';
import { Computer, DAY, timePasses } from '../../support/computer.ts';

const EXERCISES = ['bounce', 'compass'].map(getExercise);
const ASSIGNMENT = {
  id: 'week',
  title: 'Walls',
  exercises: EXERCISES.map(({ id }) => ({ id, points: 100 })),
};
/** Each is the name on the class list, and then the other ways in which its student types it. */
const NAMES = [
  ['Sam Lee', 'sam lee', 'Samuel Lee'],
  ['Sam Lee', 'Lee Sam', 'SAM  LEE'],
  ['Trần Hùng', 'Tran Hung', 'Hùng Trần'],
  ['Trần Hưng', 'Tran Hung', 'trần hưng'],
];

const textOf = (files) => Object.values(files)[0];
const signatureOf = (files) => textOf(files).split(' ').slice(1).map(Number);
const scoreOf = (serial) => (serial % 997) / 1000;

const upTo = (count) => fc.nat(count - 1);
const visits = fc.record({
  student: upTo(NAMES.length),
  /** Two shared computers, or home. */
  place: upTo(3),
  wiped: fc.constantFrom(true, false, false, false),
  clock: fc.constantFrom(0, 0, DAY, -DAY, 400 * DAY, -3000 * DAY),
  spelling: upTo(3),
  /** Who has done some work with no name, before the student says who they are. */
  unnamed: fc.constantFrom('nobody', 'the student', 'a stranger'),
  startsWithFile: fc.boolean(),
  forgetsFiles: fc.boolean(),
  opensOldFile: fc.option(fc.nat()),
  edits: fc.array(fc.record({ task: upTo(2), tab: upTo(2) }), { maxLength: 3 }),
  handsIn: fc.boolean(),
  teacher: fc.constantFrom('away', 'marks', 'marks', 'drops an old download', 'moves computer'),
});

class Week {
  serial = 0;
  uploads = 0;
  shared = [new Computer(), new Computer()];
  office = new Computer();
  downloads = [];
  students = NAMES.map((names, index) => ({
    names,
    index,
    home: new Computer(),
    files: [],
    /** The backups that no later backup includes. */
    unmerged: [],
    /** By task, the serial number of the last edit. */
    latest: [],
    uploaded: undefined,
  }));

  constructor(platform) {
    this.platform = platform;
  }

  /** Whose edits a profile holds. */
  async authorsOf({ store, student }) {
    const versions = await store.list('version', student);
    return [...new Set(versions.map(({ files }) => signatureOf(files)[0]))];
  }

  async isTheirs(student, { work }) {
    return (await this.authorsOf(work))[0] === student.index;
  }

  async type(student, codeHistory, { editable }) {
    timePasses(20_000);
    await codeHistory.save({ [editable[0]]: `// ${student.index} ${++this.serial}` });
    return this.serial;
  }

  /** Where code was changed in two places, the student knows which is the later. */
  async settle(work, restored) {
    for (const { item, rival } of restored.filter((each) => each.rival)) {
      const codeHistory = work.codeHistory(item);
      const { files } = (await codeHistory.versions()).at(-1);
      if (signatureOf(rival)[1] > signatureOf(files)[1]) await codeHistory.save(rival, true);
    }
  }

  async signIn(student, computer, who) {
    for (const profile of await profilesLike(computer.tab(), who)) {
      if (await this.isTheirs(student, profile))
        return computer.switchTo(await label(profile.work, who));
    }
    return computer.switchTo(await newProfile(computer.tab(), who));
  }

  async openFiles(student, computer, files) {
    for (const file of files) {
      const { work, restored } = await computer.open(file);
      await this.settle(work, restored);
    }
    const work = computer.tab();
    for (const other of await otherProfiles(work)) {
      if (await this.isTheirs(student, other))
        await this.settle(work, await joinProfiles(work, other.work));
    }
  }

  async visit(visit) {
    const student = this.students[visit.student];
    const computer = this.shared[visit.place] ?? student.home;
    timePasses(3_600_000);
    if (visit.wiped) computer.wipe();
    computer.error = visit.clock;
    const who = { name: student.names[visit.spelling], number: `${student.index + 1}` };

    const found = await profileOf(computer.tab());
    if (
      visit.unnamed !== 'nobody' &&
      !found.name &&
      (await this.authorsOf(found.work)).length === 0
    ) {
      const author = visit.unnamed === 'a stranger' ? { index: -1 } : student;
      await this.type(author, computer.tab().codeHistory('exercise/bounce'), EXERCISES[0]);
    }
    const upToDate = !visit.forgetsFiles || student.files.length === 0;
    const startsWithFile = upToDate && visit.startsWithFile && student.files.length > 0;
    if (!startsWithFile) await this.signIn(student, computer, who);
    if (upToDate) {
      const old =
        visit.opensOldFile === null ? [] : student.files[visit.opensOldFile % student.files.length];
      await this.openFiles(student, computer, student.unmerged.concat(old ?? []));
      await label(computer.tab(), who);
      student.unmerged = [];
    }

    const tabs = [computer.tab(), computer.tab()].map((work) =>
      EXERCISES.map(({ id }) => work.codeHistory(itemOf.exercise(id, ASSIGNMENT.id))),
    );
    for (const codeHistory of tabs.flat()) {
      await codeHistory.versions();
      codeHistory.follow(() => {});
    }
    for (const { task, tab } of visit.edits) {
      student.latest[task] = await this.type(student, tabs[tab][task], EXERCISES[task]);
    }

    const work = computer.tab();
    const backup = await backUp(work);
    student.files.push(backup);
    student.unmerged.push(backup);
    if (upToDate && visit.handsIn) this.upload(student, await handIn(work, ASSIGNMENT));

    for (const profile of [await profileOf(work), ...(await otherProfiles(work))]) {
      expect((await this.authorsOf(profile.work)).length).toBeLessThan(2);
    }
    expect((await this.authorsOf(work))[0] ?? student.index).toBe(student.index);
  }

  upload(student, { name, text }) {
    const [account, id] = [student.names[0], 100 + student.index];
    const path = {
      canvas: canvasPath(account, id, { upload: ++this.uploads, late: this.serial > 15 }),
      moodle: moodlePath(account, id),
      folder: `${this.uploads}/${name}`,
    }[this.platform];
    const grade = round(student.latest.reduce((sum, serial) => sum + 100 * scoreOf(serial), 0));
    student.uploaded = { path, blob: new Blob([text]), grade };
  }

  teacherStore() {
    this.office.use();
    return new EntryStore(indexedDbBackend(TEACHER_DATABASE), recordSchema, () => {});
  }

  async records() {
    const store = this.teacherStore();
    return (await Promise.all(RECORD_KINDS.map((kind) => store.list(kind)))).flat();
  }

  async drop(files) {
    const earlier = ofKind('handIn', await this.records()).map((each) => each.handIn);
    const store = this.teacherStore();
    const { handIns, refused } = await readDrop(files, ASSIGNMENT, {
      droppedAt: store.counter.next(),
    });
    expect(refused).toEqual([]);
    for (const each of withoutRepeats(handIns, earlier)) {
      await store.put('week', { kind: 'handIn', id: each.id, handIn: each });
      for (const { id, revision } of EXERCISES.filter(({ id }) => each.answers[id])) {
        const score = scoreOf(signatureOf(each.answers[id])[1]);
        const mark = { revision, score, timedOut: false, failures: {} };
        await store.put('week', { kind: 'mark', item: each.id, id, mark });
      }
    }
  }

  async teach({ teacher, clock }) {
    this.office.error = -clock;
    if (teacher === 'marks') {
      this.downloads.push(this.students.flatMap(({ uploaded }) => uploaded ?? []));
      await this.drop(this.downloads.at(-1));
    } else if (teacher === 'drops an old download') await this.drop(this.downloads[0] ?? []);
    else if (teacher === 'moves computer') {
      const backup = JSON.stringify(await this.records());
      this.office.wipe();
      const store = this.teacherStore();
      for (const record of JSON.parse(backup)) await store.put(record.owner, record);
    }
  }

  /** The grades in the import file, by student. */
  async exported() {
    const lines = this.students.map(
      ({ names: [name], index }) =>
        ({
          canvas: `${name},${100 + index},${index + 1},9B,`,
          moodle: `Participant ${100 + index},${name},Submitted,,200.00,Yes,-,-`,
          folder: `${name},${index + 1},`,
        })[this.platform],
    );
    const headings = {
      canvas: 'Student,ID,SIS User ID,Section,Walls (7)',
      moodle:
        'Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade)',
      folder: 'Name,ID,Walls',
    }[this.platform];
    const roster = readRoster([headings, ...lines].join('\n'));

    // The teacher joins the rows that are pointed out, when they are one student's.
    const records = await this.records();
    const bookOf = () => gradebookOf(ASSIGNMENT, EXERCISES, records);
    const isRight = ({ fix, rows }) => fix?.choice === 'join' && rows[0].id === rows[1].id;
    const toJoin = () => bookOf().doubts.find(isRight);
    for (let doubt = toJoin(); doubt; doubt = toJoin()) {
      records.push({ kind: 'choice', at: this.teacherStore().counter.next(), ...doubt.fix });
    }
    const book = bookOf();
    // They also answer each question about the class list.
    const decisions = matchRoster(book.rows, roster, []).unsure.map(({ row }) => ({
      item: row.handIn.id,
      row: roster.students[row.id - 1].key,
      at: 1,
    }));
    const matching = matchRoster(book.rows, roster, decisions);
    const plan = planImport(book, roster, matching, usualColumn(roster, 'Walls'));
    const { data } = Papa.parse(importCsv(book, roster, plan), {
      header: true,
      skipEmptyLines: true,
    });
    return Object.fromEntries(
      data
        .filter((row) => row.Student !== 'Points Possible')
        .map((row) => [
          Number(/\d+/.exec(row.Identifier ?? row.ID)[0]) - (this.platform === 'folder' ? 1 : 100),
          Number(row.Grade ?? row['Walls (7)'] ?? row.Walls),
        ]),
    );
  }
}

test.each(['canvas', 'moodle', 'folder'])(
  'through %s, each student’s exported grade is that of their own latest hand-in',
  async (platform) => {
    let graded = 0;
    const week = fc.array(visits, { minLength: 20, maxLength: 30 });
    const property = fc.asyncProperty(week, async (days) => {
      const week = new Week(platform);
      for (const visit of days) {
        await week.visit(visit);
        await week.teach(visit);
      }
      await week.teach({ teacher: 'marks', clock: DAY });
      const handedIn = week.students.filter(({ uploaded }) => uploaded);
      expect(await week.exported()).toEqual(
        Object.fromEntries(handedIn.map(({ index, uploaded }) => [index, uploaded.grade])),
      );
      graded += handedIn.length;
    });
    await fc.assert(property, {
      seed: 11,
      numRuns: Number(process.env.WEEKS ?? 8),
      endOnFailure: true,
    });
    expect(graded).toBeGreaterThan(10);
  },
  600_000,
);
