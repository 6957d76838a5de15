import type { ComponentChildren, JSX } from 'preact';
import { count } from '../../documents/words.ts';
import type { Check } from '../../grading/exercise.ts';
import type { Failure } from '../../grading/grade.ts';
import type { Attempt } from '../../state/lab/attempt.ts';
import { Label } from '../ui/Label.tsx';
import { Prose } from '../ui/Prose.tsx';

interface Props {
  attempt: Attempt;
  /** Shows while every check passes. */
  children?: ComponentChildren;
}

/** Under the code: the button that checks it, and the one failure to work on next. */
export function Result({ attempt, children }: Props): JSX.Element {
  const { checks } = attempt.exercise;
  const verdict = attempt.verdict.value;
  const failed = checks.filter(({ id }) => verdict?.failures[id]);
  const replay = attempt.replay.value;
  const focus = failed.find((check) => check === replay?.check) ?? failed.at(0);
  const failure = focus && verdict?.failures[focus.id];
  const outdated = attempt.outdated.value;

  function summary(): string {
    if (attempt.breakdown.value) return attempt.breakdown.value;
    if (outdated) return 'Checking…';
    if (!verdict) return 'Not checked yet.';
    if (verdict.timedOut) return 'The checks took too long.';
    if (failed.length === 0) return '✓ Every check passes.';
    return `${checks.length - failed.length} of ${count(checks.length, 'check passes', 'checks pass')}.`;
  }

  const tone = !verdict ? '' : focus ? 'is-bad' : 'is-good';
  return (
    <div class={`result ${tone}`} aria-busy={outdated}>
      <div class="row">
        <button
          type="button"
          class={tone === 'is-good' ? undefined : 'primary'}
          disabled={!attempt.source.ready.value}
          onClick={() => attempt.check()}
        >
          Check my code
        </button>
        <b class="spacer" role="status">
          <Label text={summary()} />
        </b>
        {replay && (
          <button type="button" onClick={() => attempt.playFreely()}>
            Stop watching
          </button>
        )}
        {failure && (
          <button type="button" onClick={() => attempt.watch(focus)}>
            <Label text={`Watch tick ${failure.tick}`} />
          </button>
        )}
      </div>
      {failure && <Explanation key={failure} check={focus} failure={failure} />}
      {tone === 'is-good' && children}
    </div>
  );
}

export function Explanation({ check, failure }: { check: Check; failure: Failure }): JSX.Element {
  return (
    <div class="explanation">
      <p>
        <b>
          ✗ <Prose text={check.title} />.
        </b>{' '}
        {check.cases[failure.case]?.name}.
      </p>
      <p>
        <Prose text={failure.expected} />{' '}
        <b>
          <Prose text={failure.happened} />
        </b>
      </p>
      {!failure.fault && (
        <p class="question">
          <Prose text={check.question} />
        </p>
      )}
    </div>
  );
}
