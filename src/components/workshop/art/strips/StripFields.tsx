/** The numbers that cut an image into frames and place them. */
import type { JSX } from 'preact';
import type { CustomStrip } from '../../../../documents/skin.ts';
import type { Box } from '../../../../engine/api/actor.ts';
import { TICKS_PER_SECOND } from '../../../../engine/api/maths.ts';
import type { StripSettings } from '../../../../importers/index.ts';
import type { StripDraft } from '../../../../state/workshop/strip-draft.ts';
import { inkOf, ONE_DIRECTION, ORDERS } from '../../../../state/workshop/strip-frames.ts';
import { NumberField } from '../NumberField.tsx';

const MASK_FIELDS = ['left', 'top', 'width', 'height'] as const;

export function FrameFields({ draft }: { draft: StripDraft }): JSX.Element {
  const [grid, index] = [draft.grid.value, draft.picked.value];
  const { fps, order } = draft.parts.value[index];

  /** Frames of another size start again, with all of them used and the origin at their feet. */
  function recut(changes: Partial<StripSettings>): void {
    draft.grid.value = { ...(grid as StripSettings), frames: undefined, ...changes };
    if (!changes.frames) draft.moved.value = undefined;
  }

  return (
    <div class="art-fields">
      {grid && (
        <>
          <NumberField
            label="Frames across"
            min={1}
            value={grid.columns}
            set={(columns) => recut({ columns })}
          />
          <NumberField label="Rows" min={1} value={grid.rows} set={(rows) => recut({ rows })} />
          <NumberField
            label="Frames used"
            min={1}
            value={grid.frames ?? grid.columns * grid.rows}
            set={(frames) => recut({ frames })}
          />
        </>
      )}
      <NumberField
        label="Frames a second"
        min={0.01}
        max={Math.max(TICKS_PER_SECOND, Math.ceil(fps))}
        step="any"
        value={fps}
        set={(value) => draft.set(index, { fps: value })}
      />
      <label class="field is-wide">
        Directions
        <select
          value={order}
          onChange={({ currentTarget }) => draft.set(index, { order: currentTarget.value })}
        >
          {ORDERS.map((each) => (
            <option key={each} value={each}>
              {each === ONE_DIRECTION ? '1: facing right' : `4: ${each}`}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}

interface Props {
  draft: StripDraft;
  strip: CustomStrip;
  /** Whether the mask is the reader's to set. */
  masked: boolean;
  /** From above, only the feet collide. */
  fromAbove: boolean;
}

export function PlaceFields({ draft, strip, masked, fromAbove }: Props): JSX.Element {
  const origin = { x: strip.originX, y: strip.originY };
  const setMask = (changes: Partial<Box>): void => {
    draft.mask.value = { ...draft.mask.value, ...changes };
  };

  /** The same on both sides of the origin, because the picture is mirrored and the mask is not. */
  function fit(): void {
    const ink = inkOf(draft.task.image, strip);
    const half = Math.max(Math.floor(ink.width * 0.4), 1);
    const tall = Math.max(origin.y - ink.top, 1);
    const height = fromAbove ? Math.ceil(tall / 3) : tall;
    setMask({ left: -half, top: -height, width: 2 * half, height });
  }

  return (
    <div class="art-fields">
      {(['x', 'y'] as const).map((axis) => (
        <NumberField
          key={axis}
          label={`Origin ${axis}`}
          step="any"
          value={origin[axis]}
          set={(value) => {
            draft.moved.value = { ...origin, [axis]: value };
          }}
        />
      ))}
      {masked && (
        <>
          <button type="button" class="is-wide" onClick={fit}>
            Fit the mask to the picture
          </button>
          {MASK_FIELDS.map((name) => (
            <NumberField
              key={name}
              label={`Mask ${name}`}
              min={name === 'width' || name === 'height' ? 1 : -512}
              max={512}
              step="any"
              value={draft.mask.value[name]}
              set={(value) => setMask({ [name]: value })}
            />
          ))}
        </>
      )}
    </div>
  );
}
