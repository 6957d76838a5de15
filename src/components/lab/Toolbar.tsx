import type { ComponentChildren, JSX } from 'preact';
import { OVERLAYS, type Overlay } from '../../documents/lab.ts';
import { INK } from '../../render/colours.ts';
import type { LabModel } from '../../state/lab/lab-model.ts';
import { TextViewButton } from './text/TextPanel.tsx';

const SPEEDS = { '1×': 1, '½×': 0.5, '¼×': 0.25, '0.1×': 0.1 };

const SWITCHES: Record<Overlay, { label: string; ink: string; meaning: string }> = {
  grid: { label: 'Grid', ink: INK.white, meaning: 'The edges of the tiles' },
  mask: { label: 'Mask', ink: INK.cyan, meaning: 'The box that collides, and its origin' },
  velocity: { label: 'Velocity', ink: INK.pink, meaning: 'Where ten more ticks would lead' },
  probes: { label: 'Probes', ink: INK.yellow, meaning: 'Tiles that the code asked about' },
  strip: { label: 'Strip', ink: INK.yellow, meaning: "The animation's pictures" },
};

interface Props {
  model: LabModel;
  figure: boolean;
  /** Whether to show the overlays that the lab does not name. */
  all: boolean;
  children?: ComponentChildren;
}

/** The overlay switches, and the choice between the demo and live play. */
export function Toolbar({ model, figure, all, children }: Props): JSX.Element {
  const { playback, overlays, lab } = model;
  const shown = overlays.value;
  const offered = OVERLAYS.filter(
    (name) => (all && !figure) || lab.overlays.includes(name) || shown.includes(name),
  );

  function toggle(name: Overlay): void {
    overlays.value = shown.includes(name) ? shown.filter((on) => on !== name) : [...shown, name];
  }

  return (
    <div class="toolbar">
      <fieldset aria-label="Overlays">
        {offered.map((name) => (
          <button
            key={name}
            type="button"
            class="chip"
            style={{ '--ink': SWITCHES[name].ink }}
            aria-pressed={shown.includes(name)}
            title={SWITCHES[name].meaning}
            onClick={() => toggle(name)}
          >
            {SWITCHES[name].label}
          </button>
        ))}
      </fieldset>
      <fieldset aria-label="What plays">
        {!!lab.demo?.length && (
          <button
            type="button"
            title="Go back to the recorded moves"
            disabled={!model.live.value}
            onClick={() => playback.playDemo()}
          >
            Demo
          </button>
        )}
        <button
          type="button"
          title="Back to the start. Your code is kept."
          onClick={() => playback.restart()}
        >
          Restart
        </button>
        {children}
      </fieldset>
    </div>
  );
}

/** Slow motion, and the other controls that a lesson seldom needs. */
export function MoreControls({ model, children }: Pick<Props, 'model' | 'children'>): JSX.Element {
  const { playback } = model;
  return (
    <div class="toolbar is-more">
      <select
        aria-label="Slow motion"
        title="Slow motion"
        onChange={({ currentTarget }) => {
          playback.speed = Number(currentTarget.value);
        }}
      >
        {Object.entries(SPEEDS).map(([label, speed]) => (
          <option key={label} value={speed} selected={speed === playback.speed}>
            {label}
          </option>
        ))}
      </select>
      <button
        type="button"
        title="Repeat your last few seconds of play while you edit"
        disabled={!model.live.value}
        onClick={() => playback.loopThat()}
      >
        Loop that
      </button>
      <TextViewButton model={model} />
      {children}
    </div>
  );
}
