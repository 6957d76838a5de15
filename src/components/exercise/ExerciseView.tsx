import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { type Check, DIFFICULTIES, type Exercise, KINDS } from '../../grading/exercise.ts';
import { keepSaved } from '../../state/work/keep-saved.ts';
import { currentWork } from '../../state/work/session.ts';
import { NO_PROGRESS } from '../../storage/work.ts';
import type { Host } from '../lab/host.ts';
import { LabView } from '../lab/LabView.tsx';
import { Paragraphs } from '../ui/Prose.tsx';
import { useSaved } from '../ui/use-saved.ts';
import { CheckList } from './CheckList.tsx';
import { Help, type Offer } from './Help.tsx';
import { newAttempt } from './new-attempt.ts';
import { ProgressMark } from './ProgressMark.tsx';
import { Result } from './Result.tsx';
import './exercise.css';

interface Props {
  host: Host;
  exercise: Exercise;
  /** What the work is saved under, once that is known. */
  item: string | undefined;
  offer: Offer;
  /** Leaves out the title, for a page that has it already. */
  untitled?: boolean;
  /** Goes above the brief. */
  children?: ComponentChildren;
}

/** An exercise: its brief and checks, its lab, and its help. */
export function ExerciseView({
  host,
  exercise,
  item,
  offer,
  untitled,
  children,
}: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const attempt = useMemo(() => newAttempt(exercise), [exercise]);
  const progress = useSaved((work) => work.progress())?.get(item ?? '');
  const model = attempt.model.value;

  useEffect(() => (item ? keepSaved(attempt.source, item) : undefined), [attempt, item]);
  useEffect(() => attempt.connect(), [attempt]);
  useEffect(
    () =>
      attempt.verdict.subscribe((verdict) => {
        // A run that was cut short says nothing about the code.
        if (!item || !verdict || verdict.timedOut) return;
        currentWork().note({ kind: 'score', item, score: verdict.score });
        if (verdict.score === 1) currentWork().note({ kind: 'passed', item });
      }),
    [attempt, item],
  );

  // Someone coming back finds their result as they left it.
  const returning = progress?.score !== undefined && attempt.source.ready.value && model.seen.value;
  useEffect(() => {
    if (returning && !attempt.verdict.peek()) attempt.check();
  }, [attempt, returning]);

  function watch(check: Check): void {
    attempt.watch(check);
    root.current?.querySelector('.lab')?.scrollIntoView({ block: 'nearest' });
  }

  const { id, title, kind, difficulty, minutes, brief } = exercise;
  return (
    <div ref={root} id={`exercise-${id}`} class="exercise ui not-content" data-exercise={id}>
      <div class="stack exercise-notes">{children}</div>
      <div class="exercise-head">
        <div class="stack">
          <div class="row">
            {!untitled && <h3>{title}</h3>}
            <span class="tag">{KINDS[kind]}</span>
            <span class="tag">{DIFFICULTIES[difficulty]}</span>
            <span class="tag">{minutes} minutes</span>
            {progress?.passed && <ProgressMark progress={progress} />}
          </div>
          <Paragraphs text={brief} />
        </div>
        <CheckList attempt={attempt} watch={watch} />
      </div>
      <LabView host={host} model={model} caption={attempt.caption}>
        <Result attempt={attempt} />
      </LabView>
      <Help
        exercise={exercise}
        offer={offer}
        progress={progress ?? NO_PROGRESS}
        openHint={(number) =>
          item && currentWork().note({ kind: 'hint', item, id: String(number) })
        }
      />
    </div>
  );
}
