import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { isVisible } from '../../engine/looks.ts';
import type { Art } from '../../render/art.ts';
import type { LabModel } from '../../state/lab/lab-model.ts';
import { CutPicture } from '../ui/CutPicture.tsx';

/** The longer side of a picture, in hundredths of the stage's width. */
const CELL = 5;
/** Of a longer animation, each direction shows the page of pictures that has been reached. */
const MAX_PICTURES = 32;
const NO_STRIP = { url: '', frames: 0, directions: 1, width: 1, height: 1, cuts: undefined };

/** The pictures of the player's animation, numbered, with the one that is showing lit. */
export function StripOverlay({ model, art }: { model: LabModel; art: Art }): JSX.Element | null {
  const animation = useComputed(() => model.frame.value.player.animation).value;
  const current = useComputed(() => Math.floor(model.frame.value.player.frame)).value;
  const visible = useComputed(() => isVisible(model.frame.value.player)).value;
  if (!visible) return null;

  const strip = Object.hasOwn(art.actors, animation) ? art.actors[animation] : NO_STRIP;
  const { url, frames, directions, width, height, cuts } = strip;
  const length = frames / directions;
  const first = Math.floor((Math.max(current, 0) % length) / MAX_PICTURES) * MAX_PICTURES;
  const shown = Math.min(length - first, MAX_PICTURES);
  const scale = CELL / Math.max(width, height);

  const sliceOf = (index: number): Record<string, string> => ({
    backgroundRepeat: 'no-repeat',
    backgroundImage: `url(${url})`,
    backgroundSize: `${frames * 100}% ${height * scale}cqw`,
    backgroundPositionY: 'center',
    backgroundPositionX: `${(100 * index) / Math.max(frames - 1, 1)}%`,
  });
  const cell = (index: number): JSX.Element => (
    <span
      key={index}
      class={index === current ? 'is-current' : undefined}
      style={{ width: `${width * scale}cqw`, ...(!cuts && sliceOf(index)) }}
    >
      {cuts && <CutPicture url={url} cut={cuts[index]} size={{ width, height }} />}
      {index}
    </span>
  );

  return (
    <div class="strip" aria-hidden="true">
      <div class="strip-groups">
        {Array.from({ length: directions }, (_, group) => (
          <div key={group}>
            {Array.from({ length: shown }, (_, index) => cell(group * length + first + index))}
          </div>
        ))}
      </div>
      {(current < 0 || current >= frames) && <span class="is-missing">{current}?</span>}
    </div>
  );
}
