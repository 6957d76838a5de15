/** What to teach tomorrow: the class, grouped by where it went wrong. */

import type { Mark } from '../documents/records.ts';
import type { Check, Exercise } from '../grading/exercise.ts';
import { anonymiser, type Example } from './anonymous.ts';
import type { Gradebook } from './gradebook.ts';

export interface CommonMistake {
  exercise: Exercise;
  /** Undefined for code that stops with an error. */
  check?: Check;
  /** The known mistakes that this check catches. */
  misconceptions: string[];
  /** One for each student, with their name taken out of the code. */
  examples: Example[];
}

/** The commonest first. Work that was never started or marked shows no misconception, and is left out. */
export function commonMistakes({ tasks, rows }: Gradebook): CommonMistake[] {
  const points = tasks.flatMap(({ exercise }, index) => {
    const withoutNames = anonymiser(exercise, rows);
    const failing = rows
      .flatMap((row) => {
        const { attempt, mark } = row.cells[index];
        const failed = attempt && mark && !mark.timedOut && Object.keys(mark.failures).length > 0;
        return failed ? withoutNames(row, { attempt, mark }) : [];
      })
      // The nearest miss shows the one mistake most clearly.
      .sort((a, b) => b.mark.score - a.mark.score);
    return [...exercise.checks, undefined].map((check) => ({
      exercise,
      check,
      misconceptions: Object.values(exercise.wrong)
        .filter((wrong) => wrong.check === check?.id)
        .map(({ misconception }) => misconception),
      examples: failing.filter(({ mark }) => fails(mark, check)),
    }));
  });
  return points
    .filter(({ examples }) => examples.length > 0)
    .sort((a, b) => b.examples.length - a.examples.length);
}

function fails({ failures }: Mark, check: Check | undefined): boolean {
  if (!check) return Object.values(failures).some(({ fault }) => fault);
  return check.id in failures && !failures[check.id].fault;
}
