import type { JSX } from 'preact';
import type { ExerciseDraft } from '../../../documents/exercise-draft.ts';
import { MAX_HINTS, MAX_LENGTH } from '../../../documents/limits.ts';
import { DIFFICULTIES, KINDS } from '../../../grading/exercise.ts';
import { IconButton } from '../../ui/Icon.tsx';
import { Choice } from './fields.tsx';

export interface StepProps {
  draft: ExerciseDraft;
  /** `lost` names what the change removes, so that it can be put back. */
  change(changes: Partial<ExerciseDraft>, lost?: string): void;
}

const MINUTES = Object.fromEntries(
  [5, 10, 15, 20, 30, 45, 60].map((each) => [each, `${each} minutes`]),
);

/** What students read. */
export function TaskStep({ draft, change }: StepProps): JSX.Element {
  const { title, brief, hints, kind, difficulty, minutes } = draft;
  return (
    <>
      <p>
        Turn this project into an exercise for a class. <b>Its code is your solution.</b> Students
        get the game with part of that taken out.
      </p>
      <label class="field">
        Title
        <input
          type="text"
          maxLength={MAX_LENGTH.title}
          value={title}
          onInput={({ currentTarget }) => change({ title: currentTarget.value })}
        />
      </label>
      <label class="field">
        Brief
        <textarea
          rows={5}
          placeholder="Say what to do, with every number that you will check. `code`, **bold** and lists with - all work."
          maxLength={MAX_LENGTH.brief}
          value={brief}
          onInput={({ currentTarget }) => change({ brief: currentTarget.value })}
        />
      </label>
      <div class="row">
        <b>Labels</b>
        <Choice label="Kind" value={kind} options={KINDS} change={(kind) => change({ kind })} />
        <Choice
          label="Difficulty"
          value={difficulty}
          options={DIFFICULTIES}
          change={(difficulty) => change({ difficulty })}
        />
        <Choice
          label="Time to allow"
          value={String(minutes)}
          options={MINUTES}
          change={(key) => change({ minutes: Number(key) })}
        />
      </div>
      {hints.map((hint, index) => (
        <div key={index} class="row is-form">
          <label class="field">
            Hint {index + 1}
            <input
              type="text"
              maxLength={MAX_LENGTH.sentence}
              value={hint}
              onInput={({ currentTarget }) =>
                change({ hints: hints.with(index, currentTarget.value) })
              }
            />
          </label>
          <IconButton
            icon="close"
            label={`Remove hint ${index + 1}`}
            onClick={() => change({ hints: hints.toSpliced(index, 1) }, 'hint')}
          />
        </div>
      ))}
      <div>
        <button
          type="button"
          disabled={hints.length >= MAX_HINTS}
          onClick={() => change({ hints: [...hints, ''] })}
        >
          Add a hint
        </button>
      </div>
    </>
  );
}
