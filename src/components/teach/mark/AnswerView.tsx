import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Mark } from '../../../documents/records.ts';
import type { Program } from '../../../engine/take.ts';
import type { Check, Exercise } from '../../../grading/exercise.ts';
import { CheckList } from '../../exercise/CheckList.tsx';
import { newAttempt } from '../../exercise/new-attempt.ts';
import { Result } from '../../exercise/Result.tsx';
import { siteHost } from '../../host/site-host.tsx';
import { LabView } from '../../lab/LabView.tsx';
import '../../exercise/exercise.css';

interface Props {
  exercise: Exercise;
  answer: Program | undefined;
  mark: Mark | undefined;
  /** The check to open at. Without it, the first that failed. */
  check?: Check;
  /** Goes beside the checks. */
  children: ComponentChildren;
}

/** A student's answer, with its diff and replay. The teacher can try a fix: nothing here is saved. */
export function AnswerView({ exercise, answer, mark, check, children }: Props): JSX.Element {
  const attempt = useMemo(() => {
    const made = newAttempt(exercise);
    made.source.load(answer ?? {});
    made.source.ready.value = true;
    made.verdict.value = mark;
    const first = check ?? exercise.checks.find(({ id }) => mark?.failures[id]);
    if (first) made.watch(first);
    return made;
  }, []);
  useEffect(() => attempt.connect(), [attempt]);

  return (
    <div class="exercise">
      <div class="exercise-head">
        <div class="stack">{children}</div>
        <CheckList attempt={attempt} watch={(each) => attempt.watch(each)} />
      </div>
      <LabView host={siteHost} model={attempt.model.value} caption={attempt.caption} diffFirst>
        <Result attempt={attempt} />
      </LabView>
    </div>
  );
}
