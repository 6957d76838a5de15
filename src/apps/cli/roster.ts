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
import { printable } from './printable.ts';
import { UsageError } from './usage-error.ts';

const MAX_SUGGESTIONS = 5;

function report(line: string): void {
  console.error(printable(line));
}

/** The column with the heading that was asked for, or else with the assignment's title. */
export function chooseColumn(roster: Roster, title: string, heading?: string): number {
  const columns = gradeColumns(roster);
  const choices = (among: number[]): string =>
    among.map((column) => `“${headingOf(roster, column)}”`).join(', ') || 'none';

  let column = usualColumn(roster, title);
  if (heading !== undefined) {
    const exact = columns.filter((each) => headingOf(roster, each) === heading);
    const found = exact.length > 0 ? exact : columnsTitled(roster, heading);
    if (found.length !== 1) {
      throw new UsageError(
        printable(
          `${found.length > 1 ? 'More than one' : 'No'} column is headed “${heading}”. The columns that can take grades are: ${choices(columns)}.`,
        ),
      );
    }
    [column] = found;
  }
  if (column === undefined) {
    throw new UsageError(
      printable(
        `Several columns have this assignment’s title: ${choices(columnsTitled(roster, title))}. Choose one with --column.`,
      ),
    );
  }
  const problem = columnProblem(roster, column);
  if (problem) throw new UsageError(printable(problem));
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
    report(`Needs a decision: ${describe(row)} may be ${names || 'anyone on the list'}.`);
  }
  if (unsure.length > 0) {
    report(
      'Those hand-ins are not matched. Decide on the Mark page, or enter their grades by hand.',
    );
  }
  for (const row of unlisted) report(`Not on the list: ${describe(row)}.`);
  for (const student of missing) report(`No hand-in: ${labelOf(student)}.`);
}

export function printImport(
  book: Gradebook,
  roster: Roster,
  matching: Matching,
  column: number,
): void {
  const plan = planImport(book, roster, matching, column);
  process.stdout.write(importCsv(book, roster, plan));
  report(summaryOf(book, plan));
  for (const { student, grade, replaces } of plan.entries) {
    if (replaces)
      report(`Replaces a grade: ${labelOf(student)} has ${replaces}, and gets ${grade}.`);
  }
  for (const { student, reason } of plan.leftOut)
    report(`Left out: ${labelOf(student)}, ${reason}.`);
  if (roster.worksheet) {
    report(
      'Use a fresh worksheet for each import: Moodle skips anyone graded since it was downloaded.',
    );
  }
}
