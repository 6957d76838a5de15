import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { type CommonMistake, commonMistakes } from '../../../classroom/common-mistakes.ts';
import type { Gradebook } from '../../../classroom/gradebook.ts';
import { count } from '../../../documents/words.ts';
import { Prose } from '../../ui/Prose.tsx';
import { AnswerView } from './AnswerView.tsx';
import { Predictions } from './Predictions.tsx';

/** Where the class went wrong, with a replay of each to project. No name shows here. */
export function CommonMistakes({ book }: { book: Gradebook }): JSX.Element {
  const bar = useRef<HTMLDivElement>(null);
  const shown = useSignal<{ point: CommonMistake; example: number } | undefined>(undefined);
  const points = useMemo(() => commonMistakes(book), [book]);
  const size = book.rows.length;
  const show = (point?: CommonMistake, example = 0): void => {
    shown.value = point && { point, example: example % point.examples.length };
  };
  useEffect(() => bar.current?.scrollIntoView(), [shown.value?.point]);

  if (shown.value) {
    const { point, example } = shown.value;
    const { attempt, mark } = point.examples[example];
    return (
      <>
        <div ref={bar} class="row">
          <button type="button" onClick={() => show()}>
            ← Back to the list
          </button>
          <span class="spacer" />
          <button
            type="button"
            disabled={point.examples.length === 1}
            onClick={() => show(point, example + 1)}
          >
            Another example ({example + 1} of {point.examples.length})
          </button>
        </div>
        <AnswerView
          key={example}
          exercise={point.exercise}
          answer={attempt}
          mark={mark}
          check={point.check}
        >
          <h2>{point.exercise.title}</h2>
          <p>
            <Prose text={point.check?.question ?? 'Why does this code stop?'} />
          </p>
        </AnswerView>
      </>
    );
  }

  const unmarked = book.rows
    .flatMap(({ cells }) => cells)
    .filter(({ attempt, mark }) => attempt && (!mark || mark.timedOut)).length;
  const list = (
    <div class="stack">
      <h2>Common mistakes</h2>
      {unmarked > 0 && (
        <p class="notice">
          This leaves out {count(unmarked, 'answer')} that the checks have not marked yet.
        </p>
      )}
      {points.length + unmarked === 0 && <p>Nobody who attempted an exercise failed a check.</p>}
      {points.map((point) => {
        const { exercise, check, misconceptions, examples } = point;
        return (
          <section key={`${exercise.id} ${check?.id}`} class="card sticking-point">
            <div class="row">
              <div class="spacer">
                <h3>
                  {examples.length} of {size}{' '}
                  <Prose
                    text={check ? `fail “${check.title}”` : 'have code that stops with an error'}
                  />
                </h3>
                <p>
                  In <b>{exercise.title}</b>.{' '}
                  {misconceptions.length > 0 && (
                    <Prose text={`They may ${misconceptions.join(', or ')}.`} />
                  )}
                </p>
              </div>
              <button type="button" onClick={() => show(point)}>
                Project a replay
              </button>
            </div>
            <progress value={examples.length} max={size} aria-hidden="true" />
          </section>
        );
      })}
    </div>
  );
  return (
    <div class="two-up">
      {list}
      <Predictions book={book} />
    </div>
  );
}
