import type { JSX } from 'preact';
import type { ExerciseDraft } from '../../../documents/exercise-draft.ts';
import { MAX_HINTS, MAX_LENGTH } from '../../../documents/limits.ts';
import { DIFFICULTIES, KINDS } from '../../../grading/exercise.ts';
import { Button, fieldsOf, Select, TextField } from '../../ui/controls.tsx';
import { RemoveButton } from '../../ui/Icon.tsx';

export interface StepProps {
  draft: ExerciseDraft;
  /** `lost` names what the change removes, so that it can be put back. */
  change(changes: Partial<ExerciseDraft>, lost?: string): void;
}

const MINUTES = [5, 10, 15, 20, 30, 45, 60].map((each) => [each, `${each} minutes`] as const);

/** What students read. */
export function TaskStep({ draft, change }: StepProps): JSX.Element {
  const { hints } = draft;
  const field = fieldsOf(draft, change);
  return (
    <>
      <p>
        Turn this project into an exercise for a class. <b>Its code is your solution.</b> Students
        get the game with part of that taken out.
      </p>
      <TextField label="Title" maxLength={MAX_LENGTH.title} {...field('title')} />
      <TextField
        label="Brief"
        rows={5}
        placeholder="Say what to do, with every number that you will check. `code`, **bold** and lists with - all work."
        maxLength={MAX_LENGTH.brief}
        {...field('brief')}
      />
      <div class="row">
        <b>Labels</b>
        <Select aria-label="Kind" options={KINDS} {...field('kind')} />
        <Select aria-label="Difficulty" options={DIFFICULTIES} {...field('difficulty')} />
        <Select aria-label="Time to allow" options={MINUTES} {...field('minutes')} />
      </div>
      {hints.map((hint, index) => (
        <div key={index} class="row is-form">
          <TextField
            label={`Hint ${index + 1}`}
            maxLength={MAX_LENGTH.sentence}
            value={hint}
            onChange={(text) => change({ hints: hints.with(index, text) })}
          />
          <RemoveButton
            what={`hint ${index + 1}`}
            onClick={() => change({ hints: hints.toSpliced(index, 1) }, 'hint')}
          />
        </div>
      ))}
      <div>
        <Button
          label="Add a hint"
          disabled={hints.length >= MAX_HINTS}
          onClick={() => change({ hints: [...hints, ''] })}
        />
      </div>
    </>
  );
}
