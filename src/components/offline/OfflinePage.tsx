import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Question, Status } from '../service-worker/messages.ts';
import { Notice } from '../ui/Notice.tsx';
import { askToPersist } from '../work/persistence.ts';
import { OBSTACLES } from './obstacles.ts';
import { ask, type Obstacle } from './worker.ts';

const POLL_MS = 500;

const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

function headline({ bytes, storedBytes, wanted, whole, busy }: Status): string {
  if (whole && storedBytes === bytes) return 'The whole course is stored on this device.';
  if (whole) return 'The whole course is stored. A newer version will replace it once downloaded.';
  if (busy) return 'Storing the course. You can carry on with a lesson meanwhile.';
  if (wanted) return 'The download stopped part way. What it got is kept.';
  return `The whole course takes ${megabytes(bytes)} on this device.`;
}

/** Stores the whole course, shows how far that has got, and removes it. */
export function OfflinePage(): JSX.Element {
  const status = useSignal<Status | undefined>(undefined);
  const obstacle = useSignal<Obstacle | undefined>(undefined);

  async function send(kind: Question['kind']): Promise<void> {
    const outcome = await ask(kind);
    if (typeof outcome !== 'string') status.value = outcome;
    obstacle.value = typeof outcome === 'string' ? outcome : outcome.failure;
  }

  useEffect(() => {
    send('status');
    const timer = setInterval(() => status.peek() && send('status'), POLL_MS);
    return () => clearInterval(timer);
  }, []);

  const now = status.value;
  return (
    <div class="ui not-content">
      <section class="card" aria-label="The stored course">
        <p role="status">
          <b>
            {now ? headline(now) : obstacle.value ? 'The course cannot be stored.' : 'Looking…'}
          </b>
        </p>
        <Notice message={obstacle.value && { bad: true, text: OBSTACLES[obstacle.value] }} />
        {now && <Controls status={now} send={send} />}
      </section>
    </div>
  );
}

interface ControlsProps {
  status: Status;
  send(kind: Question['kind']): void;
}

function Controls({ status, send }: ControlsProps): JSX.Element {
  const { bytes, storedBytes, wanted, whole, busy } = status;
  const done = whole && storedBytes === bytes;
  const asked = wanted || busy;

  function store(): void {
    askToPersist();
    send('store');
  }

  // One button starts and stops, so that it keeps the keyboard's focus.
  const [label, action] = done
    ? ['Remove the stored course', () => send('remove')]
    : busy
      ? [whole ? 'Remove the stored course' : 'Stop and remove', () => send('remove')]
      : [wanted ? 'Carry on downloading' : 'Make available offline', store];

  return (
    <>
      {asked && !done && <progress aria-label="Stored so far" max={bytes} value={storedBytes} />}
      <div class="row">
        <button type="button" class={done || busy ? undefined : 'primary'} onClick={action}>
          {label}
        </button>
        {wanted && !done && !busy && (
          <button type="button" onClick={() => send('remove')}>
            Remove the stored course
          </button>
        )}
        {asked && (
          <span class="muted">
            {done ? megabytes(bytes) : `${megabytes(storedBytes)} of ${megabytes(bytes)}`}
          </span>
        )}
      </div>
    </>
  );
}
