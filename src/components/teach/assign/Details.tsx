import type { ComponentChildren, JSX } from 'preact';
import type { ExerciseSummary } from '../../../content/outline.ts';
import type { Assignment } from '../../../documents/assignment.ts';
import { MAX_LENGTH } from '../../../documents/limits.ts';
import { count } from '../../../documents/words.ts';
import { IconButton } from '../../ui/Icon.tsx';

export type Draft = Omit<Assignment, 'id'>;

interface Props {
  draft: Draft;
  summaries: Map<string, ExerciseSummary>;
  change(changes: Partial<Draft>): void;
  preview(): void;
  create(): void;
  /** Goes under the buttons. */
  children: ComponentChildren;
}

/** The order, the points, and everything else that the students will see. */
export function Details({
  draft,
  summaries,
  change,
  preview,
  create,
  children,
}: Props): JSX.Element {
  const { exercises } = draft;
  const minutes = exercises.reduce(
    (sum, { id, own }) => sum + ((own ?? summaries.get(id))?.minutes ?? 0),
    0,
  );

  function move(from: number, to: number): void {
    if (exercises[to])
      change({ exercises: exercises.with(from, exercises[to]).with(to, exercises[from]) });
  }

  const option = (name: 'hints' | 'solutions', label: string): JSX.Element => (
    <label>
      <input
        type="checkbox"
        checked={draft[name]}
        onChange={({ currentTarget }) => change({ [name]: currentTarget.checked })}
      />{' '}
      {label}
    </label>
  );

  return (
    <form
      class="card"
      onSubmit={(event) => {
        event.preventDefault();
        create();
      }}
    >
      <h2>2. Set the work</h2>
      <p class="muted">
        {exercises.length === 0
          ? 'Nothing is picked yet.'
          : `${count(exercises.length, 'exercise')}, about ${minutes} minutes.`}
      </p>
      {exercises.map((each, index) => {
        const title = (each.own ?? summaries.get(each.id))?.title;
        return (
          <div key={each.id} class="pick">
            <span class="spacer">
              {index + 1}. {title}
            </span>
            <input
              type="number"
              aria-label={`Points for ${title}`}
              required
              min="0.5"
              max="1000"
              step="0.5"
              defaultValue={each.points}
              onInput={({ currentTarget }) =>
                change({
                  exercises: exercises.with(index, {
                    ...each,
                    points: currentTarget.valueAsNumber,
                  }),
                })
              }
            />
            <span class="muted">points</span>
            <IconButton
              icon="up"
              label={`Move ${title} up`}
              onClick={() => move(index, index - 1)}
            />
            <IconButton
              icon="down"
              label={`Move ${title} down`}
              onClick={() => move(index, index + 1)}
            />
            <IconButton
              icon="close"
              label={`Remove ${title}`}
              onClick={() => change({ exercises: exercises.toSpliced(index, 1) })}
            />
          </div>
        );
      })}
      <div class="row">
        <label class="field">
          Title
          <input
            type="text"
            required
            pattern=".*\S.*"
            maxLength={MAX_LENGTH.title}
            value={draft.title}
            onInput={({ currentTarget }) => change({ title: currentTarget.value })}
          />
        </label>
        <label class="field">
          Due (optional)
          <input
            type="date"
            max="9999-12-31"
            value={draft.due ?? ''}
            onChange={({ currentTarget }) => change({ due: currentTarget.value || undefined })}
          />
        </label>
      </div>
      <label class="field">
        Instructions (optional)
        <textarea
          rows={2}
          maxLength={MAX_LENGTH.brief}
          value={draft.instructions}
          onInput={({ currentTarget }) => change({ instructions: currentTarget.value })}
        />
      </label>
      {option('hints', 'Offer hints')}
      {option('solutions', 'Offer solutions, after passing or the last hint')}
      {draft.solutions && exercises.some(({ own }) => own) && (
        <p class="muted">Students never get the solution to one of your own exercises.</p>
      )}
      <div class="row">
        <button type="submit" class="primary" disabled={exercises.length === 0}>
          Create assignment
        </button>
        <button type="button" disabled={exercises.length === 0} onClick={preview}>
          Preview as a student
        </button>
      </div>
      {children}
    </form>
  );
}
