/** Grades as a plain table, for a spreadsheet. */

import Papa from 'papaparse';
import type { Gradebook, GradeCell, Row } from './gradebook.ts';
import type { Matching } from './matching.ts';
import type { Roster } from './roster.ts';
import { nameOf } from './students.ts';

/** Without it, Excel reads UTF-8 as the local code page. */
export const BOM = '\uFEFF';

/** A spreadsheet would run a cell that starts like a formula. The apostrophe makes it text. */
export function asText(text: string): string {
  return /^\s*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text;
}

export const NOT_MARKED = 'not marked';

/** A student has no grade while any of their answers is waiting. */
export function gradeOf({ cells, score }: Row): number | typeof NOT_MARKED {
  return cells.some(({ waiting }) => waiting) ? NOT_MARKED : score;
}

export const NEEDS_DECISION = 'needs a decision';

/** The students whose grade waits for the teacher to say which of their files counts. */
export function heldRows({ doubts }: Gradebook): Set<Row> {
  return new Set(doubts.flatMap(({ rows, holdsGrade }) => (holdsGrade ? rows : [])));
}

export function pointsOf({ waiting, points }: GradeCell): number | typeof NOT_MARKED {
  return waiting ? NOT_MARKED : points;
}

/** With a roster, the rows are in its order, and those who handed in nothing are there too. */
export function plainCsv(book: Gradebook, roster?: Roster, matching?: Matching): string {
  const { tasks, rows, possible } = book;
  const held = heldRows(book);
  const lineOf = (row: Row): (string | number)[] => [
    asText(row.id || !row.name ? row.name : nameOf(row)),
    asText(row.id),
    held.has(row) ? NEEDS_DECISION : gradeOf(row),
    possible,
    ...row.cells.map(pointsOf),
    asText(
      row.cells
        .flatMap(({ task, remark }) =>
          remark?.comment ? `${task.exercise.title}: ${remark.comment}` : [],
        )
        .join('\n'),
    ),
  ];
  const rowOf = new Map([...(matching?.matched ?? [])].map(([row, student]) => [student, row]));
  const missing = new Set(matching?.missing);
  const listed = (roster?.students ?? []).map((student) => {
    const row = rowOf.get(student);
    const why = missing.has(student) ? 'Nothing handed in' : 'Not matched to a hand-in yet';
    return row
      ? lineOf(row)
      : [asText(student.name), '', '', possible, ...tasks.map(() => ''), why];
  });
  const titles = tasks.map(({ exercise, points }) => asText(`${exercise.title} (${points})`));
  const others = rows.filter((row) => !matching?.matched.has(row)).map(lineOf);
  return `${Papa.unparse([['Name', 'ID', 'Score', 'Possible', ...titles, 'Comments'], ...listed, ...others])}\r\n`;
}
