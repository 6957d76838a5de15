import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Lab } from '../../documents/lab.ts';
import { Prose } from '../ui/Prose.tsx';
import { Explained, TRIALS, type Trial } from './trials.ts';
import '../ui/boxes.css';
import './check.css';

/** Counted from when the page was asked for, so that it has its answers within ten seconds. */
const DEADLINE_MS = 9000;

interface Outcome {
  state: 'checking' | 'yes' | 'no' | 'slow';
  text: string;
  /** The browser's own words, for IT staff. */
  detail?: string;
}

const LABELS = { checking: 'Checking', yes: '✓ Yes', no: '✗ No', slow: 'No answer' };
const TONES = { checking: 'answer', yes: 'answer passes', no: 'answer fails', slow: 'answer' };
const CHECKING: Outcome = { state: 'checking', text: '' };
const SLOW: Outcome = {
  state: 'slow',
  text:
    'The network or this device is slow, or a filter is holding back a file. This line changes ' +
    'if an answer comes. If none does, try another network, or show this page to IT staff.',
};

function failed({ advice }: Trial, error: Error): Outcome {
  return error instanceof Explained
    ? { state: 'no', text: error.message }
    : { state: 'no', text: advice, detail: error.message };
}

function verdictOf(outcomes: Outcome[]): { text: string; tone?: string } {
  const states = outcomes.map(({ state }) => state);
  if (TRIALS.some(({ essential }, at) => essential && states[at] === 'no')) {
    return { text: 'Framestep will not work in this browser as it is.', tone: 'is-bad' };
  }
  if (states.includes('checking')) return { text: 'Checking…' };
  if (states.includes('slow')) return { text: 'This device is slow to answer. See below.' };
  if (states.includes('no')) return { text: 'Lessons will work here, with the limits below.' };
  return { text: 'This device is ready for Framestep.', tone: 'is-good' };
}

export function DeviceCheck({ lab }: { lab: Lab }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const outcomes = useSignal(TRIALS.map(() => CHECKING));

  useEffect(() => {
    TRIALS.forEach(async (trial, at) => {
      const outcome = await trial.attempt(lab, canvas.current as HTMLCanvasElement).then(
        (text): Outcome => ({ state: 'yes', text }),
        (error) => failed(trial, error),
      );
      // Not `with`: this has to run in the browsers that it turns away.
      outcomes.value = outcomes.value.map((old, index) => (index === at ? outcome : old));
    });
    setTimeout(() => {
      outcomes.value = outcomes.value.map((outcome) => (outcome === CHECKING ? SLOW : outcome));
    }, DEADLINE_MS - performance.now());
  }, [lab]);

  const { text, tone = '' } = verdictOf(outcomes.value);
  return (
    <div class="device-check ui not-content stack">
      <div class="row">
        <p role="status" class={`notice spacer ${tone}`}>
          {text}
        </p>
        <canvas ref={canvas} role="img" aria-label="A test picture of the fox’s level" />
      </div>
      <ul class="card ruled-list">
        {outcomes.value.map(({ state, text, detail }, at) => (
          <li key={TRIALS[at].name} data-state={state}>
            <b>{TRIALS[at].name}</b>
            <b class={TONES[state]}>{LABELS[state]}</b>
            <p>
              <Prose text={text} />
              {detail && <small class="muted sl-block">For IT staff: {detail}</small>}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
