/**
 * Reads Moodle's grading worksheet, which is known by its shape in any language. Its columns are:
 * "Participant 123", the name and identity fields (unless marking is blind), the status, perhaps a
 * group and a marker, the grade, its maximum or scale, and further on the date of the grade.
 */
import { foldName } from './names.ts';
import type { Reading } from './roster.ts';

const IDENTIFIER = /^\p{L}[\p{L}\p{M}/():*.'’\- ]*\d+$/u;
/** A shorter word is more often the start of a school's own student number. */
const LONG_IDENTIFIER = /^\p{L}{6}/u;
const STATUS = /^(status|statut|estado|estatus|stato)$/;
const GROUP = /^(group|groupe|gruppe|grupo|gruppo|groep)$/;
const MARKER = /^(marker|grader)$/;

export interface Worksheet {
  /** The maximum, or the scale's labels, is in the next column. */
  gradeColumn: number;
  /** The grades are labels, not points. */
  scale: boolean;
  /** It has no names. */
  blind: boolean;
  /** Work is handed in by groups, so the ids in the files' names are not the students'. */
  groups: boolean;
}

/** `found` is the row with known headings, or -1. */
export function readWorksheet(table: string[][], found: number): Reading | undefined {
  const first = table.find(
    (row) => IDENTIFIER.test(row.find(Boolean)?.trim() ?? '') && row[3] !== undefined,
  );
  const start = first?.findIndex(Boolean) ?? 0;
  const entries = [...table.entries()].filter(
    ([index, row]) =>
      index > found &&
      row.length > start + 3 &&
      IDENTIFIER.test(row[start].trim()) &&
      row[start + 1],
  );
  if (entries.length === 0 || entries[0][0] === 0) return undefined;
  const rows = entries.map(([, row]) => row.slice(start).map((cell) => cell.trim()));

  // The last that fits, because an empty phone number beside a department's number fits too.
  const grade = rows[0].findLastIndex((_, column) => column > 1 && holdsGrades(rows, column));
  if (grade < 0) return undefined;
  const headings =
    found >= 0 ? found : table.slice(0, entries[0][0]).findLastIndex((row) => row[start + grade]);
  const titles = (table[headings] ?? []).slice(start).map(foldName);
  const dated = titles.includes('grade last modified')
    ? titles.indexOf('grade last modified')
    : rows[0].findLastIndex((_, column) => column > grade + 1 && holdsDates(rows, column));
  if (!LONG_IDENTIFIER.test(rows[0][0]) && (found >= 0 || dated < 0)) return undefined;

  // Names differ from row to row, and statuses repeat.
  const repeats = new Set(rows.map((row) => row[1])).size <= rows.length / 2;
  const blind = grade === 2 || STATUS.test(titles[1]) || (found < 0 && repeats);
  const group =
    blind && grade > 2 && !MARKER.test(titles[2])
      ? 2
      : titles.slice(0, grade).findIndex((title) => GROUP.test(title));

  const students = rows.map((row, at) => ({
    index: entries[at][0],
    name: row[blind ? 0 : 1],
    ids: blind ? [] : row.slice(2, grade).filter((cell) => /[\d@]/.test(cell) && !/\s/.test(cell)),
    platformId: /\d+/.exec(row[0])?.[0],
    group: row[group],
  }));
  // Moodle would write the feedback comments, which follow the date, over any made since.
  const kept = rows[0].slice(0, dated < 0 ? undefined : dated + 1).map((_, at) => start + at);
  return {
    platform: 'moodle',
    headings,
    students,
    keptColumns: kept,
    worksheet: {
      gradeColumn: start + grade,
      scale: !isNumber(rows[0][grade + 1]),
      blind,
      groups: group >= 0,
    },
  };
}

function isNumber(cell: string): boolean {
  return /^\d+([.,]\d+)?$/.test(cell);
}

/** Whether the next column is the same for all, and is a maximum or a scale for this one. */
function holdsGrades(rows: string[][], column: number): boolean {
  const limit = rows[0][column + 1] ?? '';
  const labels = new Set(limit.split('\n').map((label) => label.trim()));
  const fits = isNumber(limit) ? isNumber : (cell: string) => labels.has(cell);
  if (!isNumber(limit) && labels.size < 2) return false;
  return rows.every((row) => row[column + 1] === limit && (!row[column] || fits(row[column])));
}

function holdsDates(rows: string[][], column: number): boolean {
  return rows.every((row) => /^-$|\p{Nd}[:.h時] ?\p{Nd}{2}/u.test(row[column] ?? ''));
}
