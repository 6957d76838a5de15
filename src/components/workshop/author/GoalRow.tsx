import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type CustomGoal, flawIn } from '../../../documents/custom-checks.ts';
import type { InputSpan } from '../../../documents/inputs.ts';
import { judge } from '../../../grading/goals.ts';
import type { Recording } from '../../../grading/measures.ts';
import type { LabModel } from '../../../state/lab/lab-model.ts';
import { observed } from '../../../workshop/author/observed.ts';
import { IconButton } from '../../ui/Icon.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { NumberBlank } from './fields.tsx';
import { GoalSentence } from './GoalSentence.tsx';

interface Props {
  model: LabModel;
  name: string;
  goal: CustomGoal;
  recordings: InputSpan[][];
  /** The solution's, of those recordings that it has run to the end. */
  runs: Recording[];
  change(goal: CustomGoal): void;
  remove(): void;
}

/** One goal, with what the solution gives for it. */
export function GoalRow({
  model,
  name,
  goal,
  recordings,
  runs,
  change,
  remove,
}: Props): JSX.Element {
  const timed = useSignal(goal.from !== undefined || goal.to !== undefined);
  const flaw = flawIn(goal, recordings);
  // An empty blank is just when the value is most wanted.
  const measurable = !flawIn({ ...goal, want: { min: 0 }, ticks: { min: 0 } }, recordings);
  const met = !flaw && runs.every((run) => !judge(goal, run));
  const tick = (end: 'from' | 'to', label: string, placeholder: string): JSX.Element => (
    <NumberBlank
      whole
      label={label}
      placeholder={placeholder}
      value={goal[end]}
      change={(value) => change({ ...goal, [end]: value })}
    />
  );

  return (
    <fieldset class="goal" aria-label={name}>
      <div class="row sentence">
        <GoalSentence model={model} goal={goal} change={change} />
        {timed.value && (
          <span class="row">
            from tick {tick('from', 'First tick', '1')} to {tick('to', 'Last tick', 'end')}
          </span>
        )}
      </div>
      <IconButton icon="close" label={`Remove ${name.toLowerCase()}`} onClick={remove} />
      <div class="row observed">
        <span class="spacer">
          {measurable && runs.length > 0 && (
            <span class={met ? 'passes' : 'fails'}>
              {met ? '✓' : '✗'} Your solution:{' '}
              <Prose text={runs.map((run) => observed(goal, run)).join('; ')} />.{' '}
            </span>
          )}
          <span class="fails">{flaw}</span>
        </span>
        {!timed.value && !goal.expected && (
          <button
            type="button"
            onClick={() => {
              timed.value = true;
            }}
          >
            Only some ticks
          </button>
        )}
      </div>
    </fieldset>
  );
}
