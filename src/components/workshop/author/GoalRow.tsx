import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { flawIn } from '../../../documents/custom-checks.ts';
import type { InputSpan } from '../../../documents/inputs.ts';
import { judge } from '../../../grading/goals.ts';
import type { Recording } from '../../../grading/measures.ts';
import { observed } from '../../../workshop/author/observed.ts';
import { Button, fieldsOf } from '../../ui/controls.tsx';
import { RemoveButton } from '../../ui/Icon.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { NumberBlank } from './fields.tsx';
import { GoalSentence, type SentenceProps } from './GoalSentence.tsx';

interface Props extends SentenceProps {
  name: string;
  recordings: InputSpan[][];
  /** The solution's, of those recordings that it has run to the end. */
  runs: Recording[];
  remove(): void;
}

/** One goal, with what the solution gives for it. */
export function GoalRow({ name, recordings, runs, remove, ...sentence }: Props): JSX.Element {
  const { goal, change } = sentence;
  const [timed, setTimed] = useState(goal.from !== undefined || goal.to !== undefined);
  const flaw = flawIn(goal, recordings);
  // An empty blank is just when the value is most wanted.
  const measurable = !flawIn({ ...goal, want: { min: 0 }, ticks: { min: 0 } }, recordings);
  const met = !flaw && runs.every((run) => !judge(goal, run));
  const field = fieldsOf(goal, change);

  return (
    <fieldset class="goal" aria-label={name}>
      <div class="row sentence">
        <GoalSentence {...sentence} />
        {timed && (
          <span class="row">
            from tick <NumberBlank whole label="First tick" placeholder="1" {...field('from')} /> to{' '}
            <NumberBlank whole label="Last tick" placeholder="end" {...field('to')} />
          </span>
        )}
      </div>
      <RemoveButton what={name.toLowerCase()} onClick={remove} />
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
        {!timed && !goal.expected && (
          <Button label="Only some ticks" onClick={() => setTimed(true)} />
        )}
      </div>
    </fieldset>
  );
}
