import type { JSX } from 'preact';
import type { Action } from '../../engine/api/input.ts';
import type { Playable } from '../../state/lab/playable.ts';
import { Icon, type IconName } from '../ui/Icon.tsx';

const ARROWS: (Action & IconName)[] = ['left', 'up', 'down', 'right'];

/** The game's actions as buttons for thumbs. The style sheet shows them on touch screens. */
export function TouchButtons({ model }: { model: Playable }): JSX.Element | null {
  const { actions } = model.game;
  if (actions.length === 0) return null;
  const arrows = ARROWS.filter((arrow) => actions.includes(arrow));
  const others = actions.filter((action) => !arrows.some((arrow) => arrow === action));

  const button = (action: Action, face: JSX.Element | string): JSX.Element => (
    <button
      key={action}
      type="button"
      tabIndex={-1}
      aria-label={action}
      // A finger is tied to where it landed. Freed, it can slide from one button to the next.
      onPointerDown={({ target, pointerId }) => {
        (target as Element).releasePointerCapture(pointerId);
        model.press(`touch ${pointerId}`, action);
      }}
      onPointerEnter={({ buttons, pointerId, pointerType }) => {
        if (buttons && pointerType === 'touch') model.press(`touch ${pointerId}`, action);
      }}
      onPointerUp={({ pointerId }) => model.playback.controls.release(`touch ${pointerId}`)}
      onPointerLeave={({ pointerId }) => model.playback.controls.release(`touch ${pointerId}`)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {face}
    </button>
  );

  return (
    <div class="touch-buttons">
      <div>{arrows.map((arrow) => button(arrow, <Icon name={arrow} />))}</div>
      <div>{others.map((action) => button(action, action))}</div>
    </div>
  );
}
