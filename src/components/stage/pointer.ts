import type { HTMLAttributes, TargetedPointerEvent } from 'preact';
import type { Playable } from '../../state/lab/playable.ts';

type StageEvent = TargetedPointerEvent<HTMLElement>;

/** The stage's handlers for a mouse, pen or finger. */
export function pointerHandlers(model: Playable): HTMLAttributes<HTMLDivElement> {
  const { game, playback } = model;

  function point({ currentTarget, clientX, clientY }: StageEvent): void {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = game.stage.width / width;
    const [x, y] = [clientX - left, clientY - top].map((offset) => Math.round(offset * scale));
    playback.controls.point({ x, y });
  }

  function release({ pointerId }: StageEvent): void {
    playback.controls.release(`pointer ${pointerId}`);
  }

  return {
    onPointerDown(event) {
      point(event);
      if (event.button !== 0 || !game.pointer) return;
      if (game.pointer === 'hover') playback.steer();
      else model.press(`pointer ${event.pointerId}`, game.pointer);
    },
    onPointerMove(event) {
      point(event);
      if (game.pointer === 'hover' && playback.playing && !playback.live) playback.steer();
    },
    onPointerUp: release,
    onPointerLeave(event) {
      release(event);
      playback.controls.point(undefined);
    },
  };
}
