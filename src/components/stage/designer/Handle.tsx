import type { JSX, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import type { LabModel } from '../../../state/lab/lab-model.ts';

/** A place on an arc: so many ticks after take-off, so many pixels up. */
export interface Spot {
  ticks: number;
  height: number;
}

const ARROWS: Record<string, Spot> = {
  ArrowLeft: { ticks: -1, height: 0 },
  ArrowRight: { ticks: 1, height: 0 },
  ArrowUp: { ticks: 0, height: 1 },
  ArrowDown: { ticks: 0, height: -1 },
};
const SHIFT_STEPS = 10;

interface Props {
  model: LabModel;
  kind: 'peak' | 'landing' | 'tap';
  name: string;
  label: string;
  /** In the stage's pixels. */
  at: { x: number; y: number };
  value: number;
  most: number;
  /** The pixels across that make one tick. */
  tickWidth: number;
  /** Asks for the jump as it is in this drawing, with the handle moved by so much. */
  move(by: Spot): void;
}

/** One point of the jump, for a mouse, a finger or the arrow keys to move. */
export function Handle(props: Props): JSX.Element {
  const { model, kind, name, label, at, value, most, tickWidth, move } = props;
  const { lab, playback } = model;
  /** A drag is measured from the jump that it began with, so that rounding does not pile up. */
  const grip = useRef<{ x: number; y: number; move: Props['move'] }>();

  function onPointerDown(event: TargetedPointerEvent<HTMLElement>): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { x: event.clientX, y: event.clientY, move };
    playback.edits.dragging = true;
  }

  function onPointerMove(event: TargetedPointerEvent<HTMLElement>): void {
    const stage = event.currentTarget.parentElement;
    if (!grip.current || !stage) return;
    const scale = lab.stage.width / stage.getBoundingClientRect().width;
    grip.current.move({
      ticks: ((event.clientX - grip.current.x) * scale) / tickWidth,
      height: (grip.current.y - event.clientY) * scale,
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.ctrlKey || event.metaKey || event.altKey) return;
    // Any other key goes on to the game.
    event.preventDefault();
    event.stopPropagation();
    const steps = event.shiftKey ? SHIFT_STEPS : 1;
    // The peak is halfway along, so half a tick there is a whole one at the landing.
    const share = kind === 'peak' ? 0.5 : 1;
    move({ ticks: arrow.ticks * steps * share, height: arrow.height * steps });
  }

  return (
    <div
      class={`handle is-${kind} ${at.x > 0.6 * lab.stage.width ? 'is-far' : ''}`}
      style={{
        left: `${(100 * at.x) / lab.stage.width}%`,
        top: `${(100 * at.y) / lab.stage.height}%`,
      }}
      role="slider"
      tabIndex={0}
      aria-label={name}
      aria-orientation={kind === 'landing' ? 'horizontal' : 'vertical'}
      aria-valuemin={0}
      aria-valuemax={Math.max(most, value)}
      aria-valuenow={value}
      aria-valuetext={label}
      title="Drag, or use the arrow keys. Shift takes bigger steps."
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={() => {
        grip.current = undefined;
        playback.edits.dragging = false;
      }}
      onKeyDown={onKeyDown}
      onBlur={() => playback.controls.releaseAll()}
    >
      <span>{label}</span>
    </div>
  );
}
