import type { JSX } from 'preact';
import type { Lab } from '../../documents/lab.ts';
import type { Action } from '../../engine/api/input.ts';
import type { Key } from '../../state/devices/bindings.ts';
import { arrowsPoint } from '../../state/devices/key-pointer.ts';
import { bindings } from '../../state/devices/saved-bindings.ts';
import type { LabModel } from '../../state/lab/lab-model.ts';
import { KEEP_AS_TYPED } from '../ui/Label.tsx';

const STATUS_TEXT = {
  loading: 'Loading…',
  running: '',
  paused: 'Paused',
  stale: 'Old code',
  error: 'Stopped',
};

/** Says who is steering, which keys work, and whether this is the code in the pane. */
export function Badges({ model, caption }: { model: LabModel; caption?: string }): JSX.Element {
  const { lab } = model;
  const status = model.status.value;
  const hovers = lab.pointer === 'hover';
  const invitation = hovers ? 'Point at the stage' : 'Click to play';
  const invited = !caption && (hovers ? !model.live.value : lab.actions.length > 0 || lab.pointer);
  return (
    <div class="badges">
      {!model.live.value && (
        <span key={caption} class="badge">
          {caption ?? 'Demo'}
        </span>
      )}
      {model.focused.value && (lab.actions.length > 0 || lab.pointer) ? (
        <Keys lab={lab} />
      ) : (
        invited && <span class={`badge invite ${lab.pointer ? '' : 'for-keys'}`}>{invitation}</span>
      )}
      <span class="spacer" />
      {model.comparison.value && (
        <span class="badge">
          <i class="dot-before" /> before <i class="dot-after" /> now
        </span>
      )}
      {STATUS_TEXT[status] && (
        <span key={status} class={`badge is-${status}`}>
          {STATUS_TEXT[status]}
        </span>
      )}
    </div>
  );
}

function Keys({ lab }: { lab: Lab }): JSX.Element {
  const keyFor = (action: Action): Key => bindings.value[action][0];
  // An arrow key that points its own way needs no words.
  const isArrow = (action: Action): boolean =>
    keyFor(action).code.toLowerCase() === `arrow${action}`;
  return (
    <span class="badge keys">
      Keys on:
      {lab.actions.map((action) => (
        <span key={action}>
          <kbd translate={KEEP_AS_TYPED}>{keyFor(action).name}</kbd>
          {lab.pointer === action && ' or click to'}
          {!isArrow(action) && ` ${action}`}
        </span>
      ))}
      {lab.pointer && (
        <span>
          <kbd translate={KEEP_AS_TYPED}>{arrowsPoint(lab) ? 'Arrows' : 'IJKL'}</kbd> point
        </span>
      )}
      <span>
        <kbd translate={KEEP_AS_TYPED}>Esc</kbd> let go
      </span>
    </span>
  );
}
