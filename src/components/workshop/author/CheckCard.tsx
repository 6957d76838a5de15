import type { JSX } from 'preact';
import type { DraftCheck } from '../../../documents/exercise-draft.ts';
import { MAX_GOALS, MAX_LENGTH } from '../../../documents/limits.ts';
import type { Failure } from '../../../grading/grade.ts';
import type { Recorder } from '../../../state/workshop/recorder.ts';
import { OTHER, PRESETS, presetsFor } from '../../../workshop/author/presets.ts';
import type { Outcome, Trial } from '../../../workshop/author/trial.ts';
import { Button, Form, fieldsOf, Select, TextField } from '../../ui/controls.tsx';
import { RemoveButton } from '../../ui/Icon.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { GoalRow } from './GoalRow.tsx';
import { Recordings } from './Recordings.tsx';
import type { StepProps } from './TaskStep.tsx';

export interface ChecksProps extends StepProps {
  recorder: Recorder;
  trial?: Trial;
  /** The trial is of an earlier draft. */
  outdated: boolean;
}

/** One line of a student's result: some recorded keys, and what has to happen. */
export function CheckCard(props: ChecksProps & { index: number }): JSX.Element {
  const { recorder, index, trial } = props;
  const { checks, mirror } = props.draft;
  const check = checks[index];
  const outcome = trial?.outcomes.length === checks.length && trial.outcomes[index];
  const { model } = recorder;
  const name = `Check ${index + 1}`;
  const { title, recordings, goals } = check;
  const presets = presetsFor(model.lab.view);
  const tried = recordings.flatMap((inputs) => trial?.runs.get(inputs) ?? []);
  const runs = tried.filter(({ fault }) => !fault);

  function change(changes: Partial<DraftCheck>, lost?: string): void {
    props.change({ checks: checks.with(index, { ...check, ...changes }) }, lost);
  }

  function addGoal({ label }: Record<string, string>): void {
    const untitled = !title || (goals.length === 0 && Object.hasOwn(PRESETS, title));
    change({
      goals: [...goals, PRESETS[label](runs)],
      ...(untitled && { title: label === OTHER ? '' : label }),
    });
  }

  return (
    <section class="card own-check" aria-label={name}>
      <div class="row">
        <h2>{name}</h2>
        <input
          type="text"
          class="spacer"
          aria-label="Title of the check"
          placeholder="What students see it called"
          maxLength={MAX_LENGTH.title}
          value={title}
          onInput={({ currentTarget }) => change({ title: currentTarget.value })}
        />
        {/* The recorder knows its check by its place in the list. */}
        <RemoveButton
          what={name.toLowerCase()}
          disabled={recorder.check.value !== undefined}
          onClick={() => props.change({ checks: checks.toSpliced(index, 1) }, 'check')}
        />
      </div>
      <Recordings
        recordings={recordings}
        recorder={recorder}
        check={index}
        remove={(index) => change({ recordings: recordings.toSpliced(index, 1) }, 'recording')}
      />
      {goals.map((goal, index) => (
        <GoalRow
          // Each row remembers which blanks it shows, so a removal starts them all afresh.
          key={`${index} of ${goals.length}`}
          model={model}
          name={`Goal ${index + 1}`}
          goal={goal}
          recordings={recordings}
          runs={runs}
          change={(next) => change({ goals: goals.with(index, next) })}
          remove={() => change({ goals: goals.toSpliced(index, 1) }, 'goal')}
        />
      ))}
      {recordings.length > 0 && goals.length < MAX_GOALS && (
        <Form class="row" onSubmit={addGoal}>
          <Select<string> name="label" aria-label="Goal to add" options={presets} />
          <Button
            label="Add goal"
            type="submit"
            primary={goals.length === 0}
            // Its first numbers come from the solution's run.
            disabled={tried.length < recordings.length}
          />
        </Form>
      )}
      {goals.length > 0 && (
        <TextField
          label="A question for a student who fails it (optional)"
          maxLength={MAX_LENGTH.sentence}
          {...fieldsOf(check, change)('question')}
        />
      )}
      {outcome && <Verdicts outcome={outcome} mirror={mirror} />}
    </section>
  );
}

function Verdicts({ outcome, mirror }: { outcome: Outcome; mirror: boolean }): JSX.Element {
  const { solution, starter, mirrored, idle } = outcome;
  const why = ({ expected, happened }: Failure): JSX.Element => (
    <Prose text={`${expected} ${happened}`} />
  );
  return (
    <div class="verdicts">
      {solution ? (
        <p>
          <b class="fails">Your solution fails recording {solution.case + 1}.</b> {why(solution)} If
          the level or the code has changed, record it again.
        </p>
      ) : (
        <p>
          <b class="passes">Your solution passes{mirrored && ', in the mirrored level too'}.</b>{' '}
          {mirror &&
            !mirrored &&
            'It does not in the mirrored level, so this check leaves that out.'}
        </p>
      )}
      {starter ? (
        <p>
          <b class="passes">The starter fails.</b> {why(starter)}
        </p>
      ) : (
        <p>
          <b>The starter passes.</b> So this check earns nothing, and costs marks if a student
          breaks it.
        </p>
      )}
      {idle && (
        <p>
          <b>A player who never moves passes too.</b> Add a goal that needs something to happen.
        </p>
      )}
    </div>
  );
}
