/** What stands between a draft and a class. */

import { flawIn } from '../../documents/custom-checks.ts';
import { type CustomExercise, customExerciseSchema } from '../../documents/custom-exercise.ts';
import { explainIssue } from '../../documents/document.ts';
import type { ExerciseDraft } from '../../documents/exercise-draft.ts';
import { refuseIfTooLarge } from '../../documents/new-assignment.ts';
import type { Project } from '../../documents/project.ts';
import { leakOf, starterOf } from '../../program/starters.ts';
import { publish, type Trial } from './trial.ts';

export const STEPS = ['Task', 'Starter', 'Checks', 'Assign'] as const;
export type Step = (typeof STEPS)[number];

export interface Missing {
  step: Step;
  text: string;
}

/** `own` is there only when nothing is missing. Without a trial of this very draft, it never is. */
export function readiness(
  project: Project,
  draft: ExerciseDraft,
  trial?: Trial,
): { missing: Missing[]; own?: CustomExercise } {
  const missing: Missing[] = [];
  function need(step: Step, ...texts: (string | false | undefined)[]): void {
    for (const text of texts) if (text) missing.push({ step, text });
  }

  need('Task', !draft.title.trim() && 'Give it a title.', !draft.brief.trim() && 'Write a brief.');

  const starter = starterOf(project.files, draft);
  need('Starter', draft.editable.length === 0 && 'Tick a file for students to change.');
  for (const file of draft.editable) {
    need(
      'Starter',
      file in starter
        ? leakOf(file, project.files, starter)
        : `\`${file}\` is no longer in the project.`,
    );
  }
  const outcomes = trial?.outcomes ?? [];
  const broken = outcomes.find(
    (each) => each?.starter?.fault && each.starter.tick === 0 && !each.solution?.fault,
  );
  need('Starter', broken && `The starter has to run. ${broken.starter?.happened}`);

  need('Checks', draft.checks.length === 0 && 'Add a check.');
  draft.checks.forEach(({ title, recordings, goals }, index) => {
    const name = `Check ${index + 1}`;
    const flaw = goals.map((goal) => flawIn(goal, recordings)).find(Boolean);
    const { solution, starter } = outcomes[index] ?? {};
    need(
      'Checks',
      recordings.length === 0 && `${name} needs a recording.`,
      goals.length === 0 ? `${name} needs a goal.` : !title.trim() && `${name} needs a title.`,
      flaw && `${name} is unfinished. ${flaw}`,
      solution &&
        `Your solution fails check ${index + 1}. ${solution.expected} ${solution.happened}`,
      starter?.fault?.kind === 'timeout' && `The starter times out in check ${index + 1}.`,
    );
  });
  const edited = draft.editable.length > 0 && !missing.some(({ step }) => step === 'Starter');
  if (edited && outcomes.length > 0 && outcomes.every((each) => each && !each.starter)) {
    need(
      'Checks',
      'The starter passes every check. Add a goal that it fails, or take more out of it.',
    );
  }
  if (missing.length > 0 || !trial) return { missing };

  try {
    const { data: own, error } = customExerciseSchema.safeParse(publish(project, draft, trial));
    if (error) throw new Error(explainIssue(error.issues[0]));
    refuseIfTooLarge({ exercises: [{ own }] });
    return { missing, own };
  } catch (error) {
    return { missing: [{ step: 'Assign', text: (error as Error).message }] };
  }
}
