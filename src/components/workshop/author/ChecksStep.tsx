import type { JSX } from 'preact';
import { MAX_CHECKS } from '../../../documents/limits.ts';
import type { Recorder } from '../../../state/workshop/recorder.ts';
import type { Trial } from '../../../workshop/author/trial.ts';
import { Button, Checkbox } from '../../ui/controls.tsx';
import { CheckCard } from './CheckCard.tsx';
import type { StepProps } from './TaskStep.tsx';

interface Props extends StepProps {
  recorder: Recorder;
  trial?: Trial;
  /** The trial is of an earlier draft. */
  outdated: boolean;
}

export function ChecksStep({ recorder, draft, trial, outdated, change }: Props): JSX.Element {
  const { checks, mirror } = draft;
  const blank = { title: '', question: '', recordings: [], goals: [] };
  return (
    <div class="stack" aria-busy={outdated}>
      <p>
        A check plays keys that you record, with the student’s code, and then looks at what
        happened.
      </p>
      {checks.map((check, index) => (
        <CheckCard
          key={`${index} of ${checks.length}`}
          recorder={recorder}
          index={index}
          check={check}
          runs={trial?.runs}
          outcome={trial?.outcomes.length === checks.length ? trial.outcomes[index] : undefined}
          mirror={mirror}
          change={(changes, lost) =>
            change({ checks: checks.with(index, { ...check, ...changes }) }, lost)
          }
          remove={() => change({ checks: checks.toSpliced(index, 1) }, 'check')}
        />
      ))}
      <div class="row">
        <Button
          label="Add a check"
          disabled={checks.length >= MAX_CHECKS}
          onClick={() => change({ checks: [...checks, blank] })}
        />
        <Checkbox value={mirror} onChange={(mirror) => change({ mirror })}>
          Also check in a mirrored level, to catch answers that fit only this one
        </Checkbox>
      </div>
    </div>
  );
}
