/**
 * The file to import into a platform. It holds one column of grades, and only the students who
 * have one: a platform takes every cell that it is sent as a change, even an empty one.
 */

import Papa from 'papaparse';
import { spellingOf } from '../documents/names.ts';
import { asText, BOM, gradeOf, heldRows, NEEDS_DECISION, NOT_MARKED } from './csv.ts';
import { type Gradebook, round } from './gradebook.ts';
import type { Matching } from './matching.ts';
import type { Roster, RosterRow } from './roster.ts';
import { numberIn } from './table.ts';

export const NEW_COLUMN = -1;

/** Canvas drops any column with one of these in its heading. */
const CANVAS_TOTAL = /(current|final|override) (score|grade|points)/gi;
/** Canvas ends a heading with the assignment's id. */
const CANVAS_ID = / ?\((\d+)\)$/;
const MOODLE_HEADING = /^(?:Assignment: )?(.*) \(Real\)$/;

export interface Entry {
  student: RosterRow;
  grade: number;
  /** What the column holds now, if that is a different grade. */
  replaces?: string;
}

export interface ImportPlan {
  column: number;
  heading: string;
  /** What the platform says that the column is out of. */
  maximum?: number;
  entries: Entry[];
  /** Matched students whose grade does not go in the file. */
  leftOut: { student: RosterRow; reason: string }[];
}

export function headingOf({ table, headings }: Roster, column: number): string {
  // An East Asian keyboard types other brackets.
  return (table[headings]?.[column]?.trim() ?? '').replace(/ ?（(\d+)）$/, ' ($1)');
}

/** The list's own columns that can take grades. */
export function gradeColumns(roster: Roster): number[] {
  if (roster.worksheet) return [roster.worksheet.gradeColumn];
  const kept = new Set(roster.keptColumns);
  const points = pointsRow(roster);
  const columns = kept.size > 0 ? [...roster.table[roster.headings].keys()] : [];
  return columns.filter((column) => {
    const heading = headingOf(roster, column);
    if (!heading || kept.has(column)) return false;
    if (roster.platform !== 'canvas' || !points) return true;
    // Totals are "(read only)", in the teacher's language. A column of notes has no points or id.
    const cell = points[column]?.trim();
    return cell ? numberIn(cell) !== undefined : CANVAS_ID.test(heading);
  });
}

/** The columns with exactly this title, apart from case and spacing. */
export function columnsTitled(roster: Roster, title: string): number[] {
  const wanted = [title, newHeading(roster, title)].map(spellingOf);
  return gradeColumns(roster).filter((column) => {
    const heading = headingOf(roster, column);
    const titles =
      roster.platform === 'canvas'
        ? [heading.replace(CANVAS_ID, '')]
        : [heading, heading.replace(MOODLE_HEADING, '$1')];
    return titles.some((each) => wanted.includes(spellingOf(each)));
  });
}

/** Where the grades go unless the teacher chooses. Undefined if several columns have the title. */
export function usualColumn(roster: Roster, title: string): number | undefined {
  if (roster.worksheet) return roster.worksheet.gradeColumn;
  const [column = NEW_COLUMN, ...others] = columnsTitled(roster, title);
  return others.length === 0 ? column : undefined;
}

/** Why the platform could not take points in this column, and what to do. */
export function columnProblem(roster: Roster, column: number): string | undefined {
  if (roster.worksheet && roster.worksheet.maximum === undefined) {
    return 'This Moodle assignment is graded with a scale, and it must use points. In its settings, set the grade type to Point. Then download the worksheet again.';
  }
  if (maximumOf(roster, column) === 0) {
    return `The column “${headingOf(roster, column)}” is worth 0 points. Give it points in your gradebook, and export the list again.`;
  }
  return undefined;
}

export function planImport(
  book: Gradebook,
  roster: Roster,
  { matched }: Matching,
  column: number,
): ImportPlan {
  const maximum = maximumOf(roster, column);
  const heading =
    column === NEW_COLUMN ? newHeading(roster, book.assignment.title) : headingOf(roster, column);
  const plan: ImportPlan = { column, heading, maximum, entries: [], leftOut: [] };
  const scale = maximum && book.possible ? maximum / book.possible : 1;
  const held = heldRows(book);

  for (const [row, student] of [...matched].sort(([, a], [, b]) => a.index - b.index)) {
    const now = roster.table[student.index][column]?.trim() ?? '';
    const score = gradeOf(row);
    if (/^(ex|excused)$/i.test(now)) plan.leftOut.push({ student, reason: 'excused' });
    else if (now === 'N/A' && roster.platform === 'canvas')
      plan.leftOut.push({ student, reason: 'N/A in Canvas' });
    else if (score === NOT_MARKED) plan.leftOut.push({ student, reason: NOT_MARKED });
    else if (held.has(row)) plan.leftOut.push({ student, reason: NEEDS_DECISION });
    else {
      const grade = round(score * scale);
      const changes = now !== '' && now !== '-' && numberIn(now) !== grade;
      plan.entries.push({ student, grade, replaces: changes ? now : undefined });
    }
  }
  return plan;
}

export function summaryOf({ possible }: Gradebook, plan: ImportPlan): string {
  const { column, heading, maximum, entries } = plan;
  const grades = entries.length === 1 ? '1 grade goes' : `${entries.length} grades go`;
  const place = column === NEW_COLUMN ? 'a new column,' : 'the column';
  const unknown = column !== NEW_COLUMN && maximum === undefined;
  const check = unknown ? ' The list does not say what that column is out of, so check it.' : '';
  return `${grades} into ${place} “${heading}”, out of ${maximum ?? possible}.${check}`;
}

export function importCsv(book: Gradebook, roster: Roster, plan: ImportPlan): string {
  const { table, platform, keptColumns } = roster;
  const forSpreadsheet = !platform && !table[roster.headings]?.some((cell) => /: .*\)$/.test(cell));
  // A platform reads commas and decimal points in every language. A spreadsheet that separates
  // with semicolons reads 15.9 as a date.
  const delimiter = platform ? ',' : roster.delimiter;
  const point = forSpreadsheet && delimiter === ';' ? ',' : '.';

  const columns = [...new Set([...keptColumns, plan.column])];
  // A platform gets its own cells back as it wrote them.
  const copy = (cell = ''): string => (platform ? cell.trim() : asText(cell.trim()));
  const lineOf = (cells: string[], ours: string): string[] =>
    columns.map((column) => (column === plan.column ? ours : copy(cells[column])));
  const heading =
    platform === 'canvas' ? plan.heading.replace(CANVAS_TOTAL, '$1-$2') : plan.heading;
  const lines = [
    keptColumns.length > 0 ? lineOf(table[roster.headings], heading) : ['Name', 'ID', heading],
  ];
  const outOf = plan.column === NEW_COLUMN ? book.possible : plan.maximum;
  if (platform === 'canvas' && outOf !== undefined) {
    // Only this row tells Canvas what a new assignment is out of.
    lines.push(lineOf([], outOf.toFixed(2)).with(0, 'Points Possible'));
  }
  for (const { student, grade } of plan.entries) {
    const text = String(grade).replace('.', point);
    lines.push(
      keptColumns.length > 0
        ? lineOf(table[student.index], text)
        : [copy(student.name), copy(student.ids[0]), text],
    );
  }
  // Canvas compares the first heading exactly, so a byte order mark would spoil it.
  return `${platform ? '' : BOM}${Papa.unparse(lines, { delimiter })}\r\n`;
}

function newHeading({ platform }: Roster, title: string): string {
  if (platform !== 'canvas') return asText(title);
  // Canvas would take "Lab (2)" for the assignment whose id is 2.
  return asText(title.trim().replace(CANVAS_ID, ' [$1]').replace(CANVAS_TOTAL, '$1-$2'));
}

function maximumOf(roster: Roster, column: number): number | undefined {
  return roster.worksheet ? roster.worksheet.maximum : numberIn(pointsRow(roster)?.[column]);
}

function pointsRow({ table }: Roster): string[] | undefined {
  return table.find((row) => row.some((cell) => /^points\s+possible$/i.test(cell.trim())));
}
