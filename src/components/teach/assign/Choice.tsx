import type { ComponentChildren, JSX } from 'preact';
import type { ExerciseSummary } from '../../../content/outline.ts';
import { DIFFICULTIES, KINDS } from '../../../grading/exercise.ts';
import { Brief } from './Brief.tsx';

interface Props {
  exercise: Omit<ExerciseSummary, 'id' | 'revision'>;
  picked: boolean;
  toggle(): void;
  /** What else can be done with it. */
  children: ComponentChildren;
}

/** One exercise to tick. */
export function Choice({ exercise, picked, toggle, children }: Props): JSX.Element {
  return (
    <div class="choice">
      <div class="row">
        <label class="spacer">
          <input type="checkbox" checked={picked} onChange={toggle} /> <b>{exercise.title}</b>
        </label>
        <span class="tag">{KINDS[exercise.kind]}</span>
        <span class="tag">{DIFFICULTIES[exercise.difficulty]}</span>
        <span class="tag">{exercise.minutes} min</span>
        {children}
      </div>
      <Brief text={exercise.brief} />
    </div>
  );
}
