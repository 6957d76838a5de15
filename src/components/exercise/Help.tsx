import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Program } from '../../engine/take.ts';
import type { Exercise } from '../../grading/exercise.ts';
import type { Message } from '../../state/message.ts';
import { fetchJson } from '../../state/site/fetch-json.ts';
import { solutionUrl } from '../../state/site/load-exercises.ts';
import type { Progress } from '../../storage/work.ts';
import { ProgramDiff } from '../editor/Diff.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Prose } from '../ui/Prose.tsx';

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
  const solution = useSignal<Program | undefined>(undefined);
  const message = useSignal<Message | undefined>(undefined);
  const hints = offer.hints ? exercise.hints : [];
  const opened = hints.slice(0, progress.hints);
  const earned = progress.passed || (hints.length > 0 && opened.length === hints.length);
  const starter = exercise.game.program;

  async function showSolution(url: string): Promise<void> {
    try {
      solution.value = await fetchJson<Program>(url, 'The solution is not on this site.');
      message.value = undefined;
    } catch (error) {
      message.value = { bad: true, text: (error as Error).message };
    }
  }

  const url = offer.solutionUrl;
  return (
    <div class="help stack">
      <div class="stack" aria-live="polite">
        {opened.map((hint, index) => (
          <p key={hint} class="hint">
            <b>Hint {index + 1}.</b> <Prose text={hint} />
          </p>
        ))}
      </div>
      <div class="row">
        {opened.length < hints.length && (
          <button type="button" onClick={() => openHint(opened.length + 1)}>
            Show hint {opened.length + 1} of {hints.length}
          </button>
        )}
        {url && earned && !solution.value && (
          <button type="button" onClick={() => showSolution(url)}>
            Show a solution
          </button>
        )}
      </div>
      <Notice message={message.value} />
      {url && solution.value && (
        <figure class="solution">
          <figcaption>
            One solution, as changes to the starter. Yours may differ and be just as right.
          </figcaption>
          <div class="diff">
            <ProgramDiff before={starter} after={{ ...starter, ...solution.value }} same="" />
          </div>
        </figure>
      )}
    </div>
  );
}
