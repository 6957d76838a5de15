/** `grade --roster`. There is nobody to ask, so whatever is not certain is left out and listed. */
import { gradeOf } from '../../classroom/csv.ts';
import type { Gradebook, Row } from '../../classroom/gradebook.ts';
import {
  columnProblem,
  columnsTitled,
  gradeColumns,
  headingOf,
  importCsv,
  planImport,
  summaryOf,
  usualColumn,
} from '../../classroom/import-file.ts';
import type { Matching } from '../../classroom/matching.ts';
import { labelOf, type Roster } from '../../classroom/roster.ts';
import { warn } from './printable.ts';
import { UsageError } from './usage-error.ts';

const MAX_SUGGESTIONS = 5;

/** The column with the heading that was asked for, or else with the assignment's title. */
export function chooseColumn(roster: Roster, title: string, heading?: string): number {
  const columns = gradeColumns(roster);
  const choices = (among: number[]): string =>
    among.map((column) => `“${headingOf(roster, column)}”`).join(', ') || 'none';

  function headed(wanted: string): number {
    const exact = columns.filter((each) => headingOf(roster, each) === wanted);
    const found = exact.length > 0 ? exact : columnsTitled(roster, wanted);
    if (found.length === 1) return found[0];
    throw new UsageError(
      `${found.length > 1 ? 'More than one' : 'No'} column is headed “${wanted}”. The columns that can take grades are: ${choices(columns)}.`,
    );
  }

  const column = heading === undefined ? usualColumn(roster, title) : headed(heading);
  if (column === undefined) {
    throw new UsageError(
      `Several columns have this assignment’s title: ${choices(columnsTitled(roster, title))}. Choose one with --column.`,
    );
  }
  const problem = columnProblem(roster, column);
  if (problem) throw new UsageError(problem);
  return column;
}

export function reportMatching(
  { possible }: Gradebook,
  { unsure, unlisted, missing }: Matching,
): void {
  const describe = (row: Row): string => {
    const grade = gradeOf(row);
    const score = typeof grade === 'number' ? `${grade}/${possible}` : grade;
    return `${row.name || 'No name'} (${row.handIn.file}, ${score})`;
  };
  for (const { row, likely } of unsure) {
    const names = likely.slice(0, MAX_SUGGESTIONS).map(labelOf).join(' or ');
    warn(`Needs a decision: ${describe(row)} may be ${names || 'anyone on the list'}.`);
  }
  if (unsure.length > 0) {
    warn('Those hand-ins are not matched. Decide on the Mark page, or enter their grades by hand.');
  }
  for (const row of unlisted) warn(`Not on the list: ${describe(row)}.`);
  for (const student of missing) warn(`No hand-in: ${labelOf(student)}.`);
}

export function printImport(
  book: Gradebook,
  roster: Roster,
  matching: Matching,
  column: number,
): void {
  const plan = planImport(book, roster, matching, column);
  process.stdout.write(importCsv(book, roster, plan));
  warn(summaryOf(book, plan));
  for (const { student, grade, replaces } of plan.entries) {
    if (replaces) warn(`Replaces a grade: ${labelOf(student)} has ${replaces}, and gets ${grade}.`);
  }
  for (const { student, reason } of plan.leftOut) warn(`Left out: ${labelOf(student)}, ${reason}.`);
  if (roster.worksheet) {
    warn(
      'Use a fresh worksheet for each import: Moodle skips anyone graded since it was downloaded.',
    );
  }
}
