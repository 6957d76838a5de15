import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Question, Status } from '../../state/offline/messages.ts';
import { OBSTACLES } from '../../state/offline/obstacles.ts';
import { ask, type Obstacle } from '../../state/offline/worker.ts';
import { askToPersist } from '../../state/work/persistence.ts';
import { Button } from '../ui/controls.tsx';
import { Notice } from '../ui/Notice.tsx';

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
  const { bytes = 0, storedBytes = 0, wanted, whole, busy } = now ?? {};
  const done = whole && storedBytes === bytes;
  const asked = wanted || busy;
  const first = useRef<HTMLButtonElement>(null);
  const [confirming, setConfirming] = useState(false);
  const toggleQuestion = (): void => setConfirming(!confirming);

  function store(): void {
    setConfirming(false);
    askToPersist();
    send('store');
  }

  function remove(): void {
    setConfirming(false);
    send('remove');
    first.current?.focus();
  }

  const removal = confirming ? 'Keep the stored course' : 'Remove the stored course';
  // One button starts and stops, so that it keeps the keyboard's focus.
  const [label, action] =
    done || (busy && whole)
      ? [removal, toggleQuestion]
      : busy
        ? ['Stop and remove', remove]
        : [wanted ? 'Carry on downloading' : 'Make available offline', store];

  return (
    <div class="ui not-content">
      <section class="card" aria-label="The stored course">
        <p role="status">
          <b>
            {now ? headline(now) : obstacle.value ? 'The course cannot be stored.' : 'Looking…'}
          </b>
        </p>
        <Notice message={obstacle.value && { bad: true, text: OBSTACLES[obstacle.value] }} />
        {asked && !done && <progress aria-label="Stored so far" max={bytes} value={storedBytes} />}
        {now && (
          <div class="row">
            <button
              ref={first}
              type="button"
              class={done || busy ? undefined : 'primary'}
              onClick={action}
            >
              {label}
            </button>
            {wanted && !done && !busy && <Button label={removal} onClick={toggleQuestion} />}
            {asked && (
              <span class="muted">
                {done ? megabytes(bytes) : `${megabytes(storedBytes)} of ${megabytes(bytes)}`}
              </span>
            )}
          </div>
        )}
        {confirming && (
          <div class="notice is-bad stack" role="alert">
            <p>
              {!navigator.onLine && <b>This device is offline now. </b>}
              Without the stored course, lessons open only with a connection, and storing it again
              needs one too. Your saved work is not removed.
            </p>
            <div>
              <Button label="Remove it" class="danger" onClick={remove} />
            </div>
          </div>
        )}
      </section>
    </div>
  );
}
