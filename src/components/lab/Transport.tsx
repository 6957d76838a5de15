import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { LabModel } from '../../state/lab/lab-model.ts';
import { IconButton } from '../ui/Icon.tsx';
import { TextPanel, textSwitchOf } from './text/TextPanel.tsx';

const SPEEDS = { '1×': 1, '½×': 0.5, '¼×': 0.25, '0.1×': 0.1 };

/** The timeline's controls, and under them the text view when it is open. */
export function Transport({ model }: { model: LabModel }): JSX.Element {
  return (
    <>
      <Controls model={model} />
      {textSwitchOf(model).value && <TextPanel model={model} />}
    </>
  );
}

/** Pause, step, scrub and slow motion. */
function Controls({ model }: { model: LabModel }): JSX.Element {
  const text = textSwitchOf(model);
  const { playback } = model;
  const tick = useComputed(() => model.reading.value.tick);
  const playing = model.playing.value;
  return (
    <div class="transport">
      <IconButton
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Pause' : 'Play'}
        shortcut="P"
        onClick={() => model.togglePause()}
      />
      <IconButton icon="back" label="Step back" shortcut="," onClick={() => playback.step(-1)} />
      <IconButton
        icon="forward"
        label="Step forward"
        shortcut="."
        onClick={() => playback.step(1)}
      />
      <Scrubber model={model} />
      <span class="tick">tick {tick}</span>
      <select
        aria-label="Slow motion"
        title="Slow motion"
        onChange={({ currentTarget }) => {
          playback.speed = Number(currentTarget.value);
        }}
      >
        {Object.entries(SPEEDS).map(([label, speed]) => (
          <option key={label} value={speed}>
            {label}
          </option>
        ))}
      </select>
      <button
        type="button"
        title="What happened, in words, and a table of frames"
        aria-expanded={text.value}
        onClick={() => {
          text.value = !text.value;
        }}
      >
        Text view
      </button>
    </div>
  );
}

function Scrubber({ model }: { model: LabModel }): JSX.Element {
  return (
    <input
      type="range"
      aria-label="Timeline"
      min={model.first.value.tick}
      max={model.last.value.tick}
      value={model.reading.value.tick}
      // Or a screen reader would speak every tick.
      aria-valuetext={model.playing.value ? 'Playing' : `Tick ${model.reading.value.tick}`}
      onPointerDown={() => model.playback.pause()}
      onInput={({ currentTarget }) => model.playback.seek(currentTarget.valueAsNumber)}
    />
  );
}
