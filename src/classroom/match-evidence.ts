/** What a hand-in's ids and name say about who on a class list it is from. */

import { foldId, foldName, lettersOf, likeness, spellingOf, wordsOf } from '../documents/names.ts';
import type { Row } from './gradebook.ts';
import { indexBy } from './index-by.ts';
import type { Roster, RosterRow } from './roster.ts';

/** From here up, nearly every word agrees. A shared surname alone scores less. */
const CLOSE = 0.7;

/** One way to pair by itself: both sides have one key that nobody else has, and `agrees` holds. */
export interface Rule {
  ours(row: Row): string[];
  theirs(student: RosterRow): string[];
  agrees(row: Row, student: RosterRow): boolean;
}

export interface Candidate {
  student: RosterRow;
  /** Higher is likelier. */
  fit: number;
  /** More than a typed number points to them. */
  close: boolean;
}

export interface Evidence {
  /** The surest first. */
  idRules: Rule[];
  nameRules: Rule[];
  /** The platform says that it is from someone who is not on this list. */
  isOutsider(row: Row): boolean;
  /** Everyone whom it could be from, the likeliest first. */
  candidates(row: Row): Candidate[];
}

export function evidenceFor(rows: Row[], roster: Roster): Evidence {
  const { students, worksheet } = roster;
  const words = new Map([...rows, ...students].map((each) => [each, wordsOf(each.name)]));
  const unspaced = new Map([...rows, ...students].map((each) => [each, unspacedForms(each)]));
  const alike = (row: Row, student: RosterRow): number =>
    unspaced.get(row)?.some((form) => unspaced.get(student)?.includes(form))
      ? 1
      : likeness(words.get(row) ?? [], words.get(student) ?? []);
  const platformIds = (row: Row): string[] =>
    row.handIns.flatMap(({ platform }) =>
      platform && platform.name === roster.platform && !worksheet?.groups ? platform.id : [],
    );
  const listedIds = new Set(students.map(({ platformId }) => platformId));
  const hasNumber = (row: Row, { ids }: RosterRow): boolean =>
    row.id !== '' && ids.some((id) => foldId(id) === foldId(row.id));

  const listedNames = new Set(students.map(({ name }) => markedWords(name)));
  const namesAnother = (row: Row, student: RosterRow): boolean =>
    listedNames.has(markedWords(row.name)) && markedWords(row.name) !== markedWords(student.name);

  // Many lists have no student numbers, or have another kind than the students typed.
  const listedNumbers = new Set(students.flatMap(({ ids }) => ids.map(foldId)));
  const numbersApply = rows.some(({ id }) => listedNumbers.has(foldId(id)));
  const idsAllow = (row: Row, student: RosterRow): boolean =>
    platformIds(row).every((id) => id === student.platformId) &&
    (!numbersApply || !row.id || student.ids.length === 0 || hasNumber(row, student));

  const surnameFirst = isSurnameFirst(rows, students);
  const orderAllows = (row: Row, student: RosterRow): boolean =>
    surnameFirst || marksSurname(row) || marksSurname(student) || inOrder(row) === inOrder(student);

  const byName = (keyOf: (name: string) => string, agrees: Rule['agrees']): Rule => ({
    ours: ({ name }) => [keyOf(name)],
    theirs: ({ name }) => [keyOf(name)],
    agrees: (row, student) => idsAllow(row, student) && agrees(row, student),
  });

  // Comparing every hand-in with every student would take seconds for a whole year.
  const startsOf = (each: Row | RosterRow): string[] =>
    [...(words.get(each) ?? []), ...(unspaced.get(each) ?? [])].map((word) =>
      lettersOf(word).slice(0, 2),
    );
  const index = indexBy(students, (student) => [
    ...startsOf(student),
    ...student.ids.map(foldId),
    student.platformId ?? '',
  ]);
  const nearby = (row: Row): RosterRow[] => {
    if (worksheet?.groups) return students;
    const keys = [...startsOf(row), foldId(row.id), ...platformIds(row)];
    return [...new Set(keys.flatMap((key) => index.get(key) ?? []))];
  };

  return {
    idRules: [
      {
        ours: platformIds,
        theirs: ({ platformId = '' }) => [platformId],
        // The platform knows who uploaded a file, but a friend's file can be uploaded by mistake.
        agrees: (row, student) =>
          worksheet?.blind ||
          /\d$/.test(student.name) ||
          !row.name ||
          (alike(row, student) > 0 && !namesAnother(row, student)),
      },
      {
        ours: ({ id }) => [foldId(id)],
        theirs: ({ ids }) => ids.map(foldId),
        // A student number is typed, so it needs the name to bear it out.
        agrees: (row, student) =>
          alike(row, student) >= CLOSE && idsAllow(row, student) && !namesAnother(row, student),
      },
    ],
    nameRules: [
      // Beside "Li, Wei" and "Wei, Li", the typed name "Wei Li" could be either.
      byName(spellingOf, (_, student) => !student.split && !surnameFirst),
      byName(markedWords, orderAllows),
      { ours: unspacedForms, theirs: unspacedForms, agrees: idsAllow },
      // Keyboards and school systems leave accents out, but other accents make another name.
      byName(
        foldName,
        (row, student) => orderAllows(row, student) && !(hasMarks(row) && hasMarks(student)),
      ),
    ],
    isOutsider: (row) =>
      platformIds(row).length > 0 && !platformIds(row).some((id) => listedIds.has(id)),
    candidates(row) {
      const ids = platformIds(row);
      const inGroup = ({ group }: RosterRow): boolean =>
        Boolean(group) && row.handIns.some(({ file }) => file.includes(`${group}_`));
      return nearby(row)
        .flatMap((student) => {
          const name = worksheet?.blind ? 0 : alike(row, student);
          const account = ids.includes(student.platformId ?? '');
          const others = [account, hasNumber(row, student), inGroup(student)].filter(Boolean);
          const spelled = name === 1 && markedWords(row.name) === markedWords(student.name);
          const fit = name + others.length + (spelled ? 0.1 : 0);
          return fit >= CLOSE ? { student, fit, close: account || name >= CLOSE } : [];
        })
        .sort((a, b) => b.fit - a.fit || a.student.index - b.student.index);
    },
  };
}

type Named = { name: string; split?: boolean };

/** A name's words in no order, with their accents. */
function markedWords(name: string): string {
  const words = spellingOf(name)
    .replace(/['’`]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return (words ?? []).sort().join(' ');
}

/** A name's words in their order, with no accents. */
function inOrder({ name }: Named): string {
  return spellingOf(name)
    .split(/[\s-]+/)
    .map(foldName)
    .join(' ');
}

/** Chinese, Japanese and Korean names are typed with no space, surname first. */
function unspacedForms(named: Named): string[] {
  const parts = spellingOf(named.name).split(/[ ,]+/);
  if (!/^[\p{scx=Han}\p{scx=Hang}\p{scx=Hira}\p{scx=Kana}]+$/u.test(parts.join(''))) return [];
  return [(named.split ? parts.toReversed() : parts).join('')];
}

function hasMarks({ name }: Named): boolean {
  return /\p{M}/u.test(spellingOf(name).normalize('NFD'));
}

function marksSurname({ name, split = false }: Named): boolean {
  return split || name.includes(',');
}

/** One name in another order may be another person's. Most of them show how the list is written. */
function isSurnameFirst(rows: Row[], students: RosterRow[]): boolean {
  const orders = new Set(students.map(inOrder));
  const names = new Set(students.map(({ name }) => foldName(name)));
  const listed = rows.filter(({ name }) => names.has(foldName(name)));
  const reversed = listed.filter((row) => !orders.has(inOrder(row))).length;
  return reversed > Math.max(1, listed.length / 2);
}
