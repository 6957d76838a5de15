import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { secondsIn } from '../../../classroom/own-exercises.ts';
import { TICKS_PER_SECOND } from '../../../engine/api/maths.ts';
import type { InputSpan } from '../../../engine/scenario.ts';
import { MOST } from '../../../storage/own-checks.ts';
import type { LabModel } from '../../lab/model.ts';
import { IconButton } from '../../ui/Icon.tsx';
import type { Recorder } from './recorder.ts';
import { replay } from './recording.ts';

interface Props {
  model: LabModel;
  recordings: InputSpan[][];
  recorder: Recorder;
  /** The index of the check that they belong to. */
  check: number;
  remove(index: number): void;
}

/** A check's recordings, and the button that makes another. */
export function Recordings({ model, recordings, recorder, check, remove }: Props): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const recording = recorder.check.value === check;
  const notice = recorder.notice.value;
  const stage = (): HTMLElement | null | undefined =>
    button.current?.closest('.lab')?.querySelector('.stage');

  function start(): void {
    recorder.start(check);
    stage()?.focus();
  }

  function stop(): void {
    recorder.stop();
    button.current?.focus();
  }

  function watch(inputs: InputSpan[]): void {
    recorder.stop();
    replay(model, inputs);
    stage()?.scrollIntoView({ block: 'nearest' });
  }

  useEffect(() => {
    if (!recording) return undefined;
    const onKey = ({ key }: KeyboardEvent): unknown => key === 'Escape' && stop();
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [recording]);

  const first = recordings.length === 0;
  return (
    <div class="row recordings">
      {recordings.map((inputs, index) => (
        <span key={inputs} class="recording">
          <button type="button" disabled={recording} onClick={() => watch(inputs)}>
            Replay {index + 1} <span class="muted">({secondsIn(inputs)})</span>
          </button>
          <IconButton
            icon="close"
            label={`Remove recording ${index + 1}`}
            onClick={() => remove(index)}
          />
        </span>
      ))}
      <button
        ref={button}
        type="button"
        class={recording ? 'danger' : first ? 'primary' : undefined}
        disabled={recordings.length >= MOST.recordings}
        onClick={recording ? stop : start}
      >
        {recording ? 'Stop' : first ? 'Record' : 'Record another'}
      </button>
      <span class="spacer" role="status">
        {recording
          ? `Play on the stage, for up to ${MOST.ticksInOne / TICKS_PER_SECOND} seconds. It starts at your first key, and Esc stops it.`
          : (notice?.check === check && notice.text) ||
            (first && 'You play from the level’s start. The check presses the same keys.')}
      </span>
    </div>
  );
}
