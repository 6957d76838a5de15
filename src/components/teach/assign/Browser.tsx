import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { ExerciseSummary, OutlineLesson } from '../../../content/outline.ts';
import { DIFFICULTIES } from '../../../grading/exercise.ts';
import { pageUrl } from '../../../state/site/urls.ts';
import { Choice } from './Choice.tsx';

interface Props {
  lessons: OutlineLesson[];
  picked: string[];
  toggle(id: string): void;
  /** Goes above the lessons. */
  children: ComponentChildren;
}

const TIMES = { 5: 'Up to 5 minutes', 10: 'Up to 10 minutes', 15: 'Up to 15 minutes' };

/** Every exercise, to filter and tick. */
export function Browser({ lessons, picked, toggle, children }: Props): JSX.Element {
  const [topic, level, time] = [useSignal(''), useSignal(''), useSignal('')];
  const topics = Object.fromEntries(lessons.map(({ chapter }) => [chapter, chapter]));
  const fits = ({ difficulty, minutes }: ExerciseSummary): boolean =>
    (!level.value || difficulty === level.value) && (!time.value || minutes <= Number(time.value));
  const shown = lessons
    .filter(({ chapter }) => !topic.value || chapter === topic.value)
    .map((lesson) => ({ ...lesson, exercises: lesson.exercises.filter(fits) }))
    .filter(({ exercises }) => exercises.length > 0);

  return (
    <section class="card">
      <h2>1. Pick exercises</h2>
      <div class="row">
        <Filter label="Topic" choice={topic} options={topics} />
        <Filter label="Difficulty" choice={level} options={DIFFICULTIES} />
        <Filter label="Time" choice={time} options={TIMES} />
      </div>
      <div class="catalogue">
        {children}
        {shown.length === 0 && <p>No exercise fits all three.</p>}
        {shown.map(({ id, title, exercises }) => (
          <fieldset key={id}>
            <legend>{title}</legend>
            {exercises.map((exercise) => (
              <Choice
                key={exercise.id}
                exercise={exercise}
                picked={picked.includes(exercise.id)}
                toggle={() => toggle(exercise.id)}
              >
                <a
                  href={pageUrl(`exercises/${exercise.id}`)}
                  target="_blank"
                  rel="noopener"
                  aria-label={`Try ${exercise.title}`}
                >
                  Try
                </a>
              </Choice>
            ))}
          </fieldset>
        ))}
      </div>
    </section>
  );
}

interface FilterProps {
  label: string;
  choice: Signal<string>;
  options: Record<string, string>;
}

function Filter({ label, choice, options }: FilterProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <select
        onChange={({ currentTarget }) => {
          choice.value = currentTarget.value;
        }}
      >
        <option value="">Any</option>
        {Object.entries(options).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
