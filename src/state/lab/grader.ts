import type { Program } from '../../engine/take.ts';
import type { Exercise } from '../../grading/exercise.ts';
import { grade, type Verdict } from '../../grading/grade.ts';
import { createBrowserRunner } from '../../sandbox/threads/browser.ts';

/** Apart from the labs' workers, so that checking never holds up the game. */
const runner = createBrowserRunner();
let queue: Promise<unknown> = Promise.resolve();

/** Grades one answer at a time, for the whole page. */
export function gradeInBrowser(exercise: Exercise, answer: Program): Promise<Verdict> {
  const verdict = queue.then(() => grade(exercise, answer, runner));
  queue = verdict.catch(() => undefined);
  return verdict;
}
