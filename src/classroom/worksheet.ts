/**
 * Reads Moodle's grading worksheet, which is known by its shape in any language. Its columns are:
 * "Participant 123", the name and identity fields (unless marking is blind), the status, perhaps a
 * group and a marker, the grade, its maximum or scale, and further on the date of the grade.
 */
import { foldName } from '../documents/names.ts';
import type { Reading } from './roster.ts';
import { numberIn } from './table.ts';

const IDENTIFIER = /^\p{L}[\p{L}\p{M}/():*.'’\-\s]*\d+$/u;
/** A shorter word is more often the start of a school's own student number. */
const LONG_IDENTIFIER = /^\p{L}{6}/u;

/** Headings, after `foldName`. Where they are known, they outrank the shape. */
const HEADINGS = {
  identifier: /^identifier$/,
  name: /^full name$/,
  status: /^(status|statut|estado|estatus|stato)$/,
  group: /^(group|groupe|gruppe|grupo|gruppo|groep)$/,
  marker: /^(marker|grader)$/,
  grade: /^grade$/,
  limit: /^(grade maximum|scale)$/,
  feedback: /^comments feedback$/,
};

export interface Worksheet {
  gradeColumn: number;
  /** Undefined when the grades are the labels of a scale. */
  maximum?: number;
  /** It has no names. */
  blind: boolean;
  /** Work is handed in by groups, so the ids in the files' names are not the students'. */
  groups: boolean;
}

/** `found` is the row with known headings, or -1. */
export function readWorksheet(table: string[][], found: number): Reading | undefined {
  let titles = (table[found] ?? []).map(foldName);
  const headed = (pattern: RegExp): number => titles.findIndex((title) => pattern.test(title));
  const known = [HEADINGS.identifier, HEADINGS.grade, HEADINGS.limit].map(headed);
  const byHeadings = !known.includes(-1);
  const identifier = byHeadings ? known[0] : 0;

  const entries = [...table.entries()].filter(
    ([, row]) => row.length > 3 && IDENTIFIER.test(row[identifier]?.trim() ?? ''),
  );
  if (entries.length === 0 || entries[0][0] === 0) return undefined;
  const rows = entries.map(([, row]) => row.map((cell) => cell.trim()));
  const [first] = rows;

  // The last that fits, because an empty phone number beside a department's number fits too.
  const grade = byHeadings
    ? known[1]
    : first.findLastIndex((_, column) => column > 1 && holdsGrades(rows, column));
  if (grade < 0) return undefined;
  const date = first.findLastIndex((_, column) => column > grade + 1 && holdsDates(rows, column));
  if (!LONG_IDENTIFIER.test(first[identifier]) && (found >= 0 || date < 0)) return undefined;

  const headings =
    found >= 0 ? found : table.slice(0, entries[0][0]).findLastIndex((row) => row[grade]);
  titles = (table[headings] ?? []).map(foldName);
  const name = byHeadings ? headed(HEADINGS.name) : 1;
  // Names differ from row to row, and statuses repeat.
  const repeats = new Set(rows.map((row) => row[1])).size <= rows.length / 2;
  const blind = byHeadings
    ? name < 0
    : grade === 2 || headed(HEADINGS.status) === 1 || (found < 0 && repeats);
  const unexplained = blind && !byHeadings && grade > 2 && headed(HEADINGS.marker) !== 2;
  const group = unexplained ? 2 : headed(HEADINGS.group);

  const students = rows.map((row, at) => ({
    index: entries[at][0],
    name: row[blind ? identifier : name] ?? '',
    ids: row.filter(
      (cell, column) =>
        column < grade &&
        ![identifier, name, group].includes(column) &&
        /[\d@]/.test(cell) &&
        !/\s/.test(cell),
    ),
    platformId: /\d+/.exec(row[identifier])?.[0],
    group: row[group],
  }));
  // Moodle would write the feedback comments, which follow the date, over any made since.
  const isFeedback = (column: number): boolean =>
    byHeadings ? HEADINGS.feedback.test(titles[column]) : date >= 0 && column > date;
  return {
    platform: 'moodle',
    headings,
    students,
    keptColumns: [...first.keys()].filter((column) => titles[column] && !isFeedback(column)),
    worksheet: {
      gradeColumn: grade,
      maximum: numberIn(first[byHeadings ? known[2] : grade + 1]),
      blind,
      groups: group >= 0,
    },
  };
}

/** Whether the next column is the same for all, and is a maximum or a scale for this one. */
function holdsGrades(rows: string[][], column: number): boolean {
  const limit = rows[0][column + 1] ?? '';
  const labels = new Set(limit.split('\n').map((label) => label.trim()));
  const points = numberIn(limit) !== undefined;
  const fits = (cell: string): boolean =>
    points ? numberIn(cell) !== undefined : labels.has(cell);
  return (
    (points || labels.size > 1) &&
    rows.every((row) => row[column + 1] === limit && (!row[column] || fits(row[column])))
  );
}

function holdsDates(rows: string[][], column: number): boolean {
  return rows.every((row) => /^-$|\p{Nd}[:.h時] ?\p{Nd}{2}/u.test(row[column] ?? ''));
}
