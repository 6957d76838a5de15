import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Program } from '../../engine/take.ts';
import type { Exercise } from '../../grading/exercise.ts';
import type { Message } from '../../state/message.ts';
import { fetchJson } from '../../state/site/fetch-json.ts';
import { solutionUrl } from '../../state/site/load-exercises.ts';
import type { Progress } from '../../storage/work.ts';
import { Label } from '../ui/Label.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Prose } from '../ui/Prose.tsx';
import { NarrowDiff } from './NarrowDiff.tsx';

/** What help is on offer. A teacher can withhold either. */
export interface Offer {
  hints: boolean;
  solutionUrl?: string;
}

export function offerOf(
  { id, own }: Exercise,
  { hints, solutions }: { hints: boolean; solutions: boolean },
): Offer {
  return { hints, solutionUrl: solutions && !own ? solutionUrl(id) : undefined };
}

interface Props {
  exercise: Exercise;
  offer: Offer;
  progress: Progress;
  openHint(number: number): void;
}

/** Hints one at a time, and the solution once it is earned. It is fetched only then. */
export function Help({ exercise, offer, progress, openHint }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const asked = useRef<'.hint:last-child' | '.solution'>();
  const solution = useSignal<Program | undefined>(undefined);
  const message = useSignal<Message | undefined>(undefined);
  const hints = offer.hints ? exercise.hints : [];
  const opened = hints.slice(0, progress.hints);
  const earned = progress.passed || (hints.length > 0 && opened.length === hints.length);
  const starter = exercise.game.program;

  function showHint(number: number): void {
    asked.current = '.hint:last-child';
    openHint(number);
  }

  async function toggleSolution(url: string): Promise<void> {
    if (solution.value) {
      solution.value = undefined;
      return;
    }
    asked.current = '.solution';
    try {
      solution.value = await fetchJson<Program>(url, 'The solution is not on this site.');
      message.value = undefined;
    } catch (error) {
      message.value = { bad: true, text: (error as Error).message };
    }
  }

  // The column may have to scroll to what was asked for. Help from an earlier visit moves nothing.
  useEffect(() => {
    if (!asked.current) return;
    root.current?.querySelector(asked.current)?.scrollIntoView({ block: 'nearest' });
    asked.current = undefined;
  }, [opened.length, solution.value]);

  const url = offer.solutionUrl;
  const number = opened.length + 1;
  return (
    <div ref={root} class="help">
      <div class="stack" aria-live="polite">
        {opened.map((hint, index) => (
          <p key={hint} class="hint">
            <b>Hint {index + 1}.</b> <Prose text={hint} />
          </p>
        ))}
      </div>
      {url && solution.value && (
        <figure class="solution">
          <figcaption>
            One solution, as changes to the starting code. Other answers can also be correct.
          </figcaption>
          <NarrowDiff before={starter} after={{ ...starter, ...solution.value }} />
        </figure>
      )}
      <div class="help-bar">
        <Notice message={message.value} />
        <div class="row">
          {number <= hints.length && (
            <button type="button" onClick={() => showHint(number)}>
              <Label text={`Show hint ${number} of ${hints.length}`} />
            </button>
          )}
          {url && earned && (
            <button type="button" onClick={() => toggleSolution(url)}>
              <Label text={solution.value ? 'Hide the solution' : 'Show a solution'} />
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
