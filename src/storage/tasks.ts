/** How a student stands with each of an assignment's tasks. */

import type { Assignment } from '../documents/assignment.ts';
import { itemOf } from '../documents/entries.ts';
import type { Program } from '../engine/take.ts';
import { sameCode } from './code-history.ts';
import type { Progress, Work } from './work.ts';

/** Code for the same exercise that is saved as practice, or in another assignment. */
export interface OtherAnswer {
  files: Program;
  /** From the last time that it was checked. */
  score?: number;
  practice: boolean;
}

export interface TaskState {
  item: string;
  /** Its code is the starter's, so a hand-in would hold no answer. */
  empty: boolean;
  progress?: Progress;
  /** Worth offering: it passed and this has not, or this is empty. */
  other?: OtherAnswer;
}

export async function taskStates(work: Work, assignment: Assignment): Promise<TaskState[]> {
  const progress = await work.progress();
  const otherIds = (await work.assignments()).flatMap(({ id }) => (id === assignment.id ? [] : id));
  const codeOf = async (item: string): Promise<Program> =>
    (await work.codeHistory(item).versions()).at(-1)?.files ?? {};

  async function stateOf({ id }: { id: string }): Promise<TaskState> {
    const item = itemOf.exercise(id, assignment.id);
    const mine = await codeOf(item);
    const state = { item, empty: sameCode(mine, {}), progress: progress.get(item) };
    if (state.progress?.score === 1 && !state.empty) return state;

    const others: OtherAnswer[] = [];
    for (const owner of [undefined, ...otherIds]) {
      const score = progress.get(itemOf.exercise(id, owner))?.score;
      if (score !== 1 && (owner || !state.empty)) continue;
      const files = await codeOf(itemOf.exercise(id, owner));
      if (!sameCode(files, {}) && !sameCode(files, mine))
        others.push({ files, score, practice: !owner });
    }
    return { ...state, other: others.find(({ score }) => score === 1) ?? others.at(0) };
  }
  return Promise.all(assignment.exercises.map(stateOf));
}

/** Makes it the task's answer. The code that it replaces stays in the history. */
export async function bringIn(work: Work, item: string, other: OtherAnswer): Promise<void> {
  const codeHistory = work.codeHistory(item);
  await codeHistory.versions();
  await codeHistory.save(other.files, true);
  if (other.score !== undefined) await work.note({ kind: 'score', item, score: other.score });
  if (other.score === 1) await work.note({ kind: 'passed', item });
}
