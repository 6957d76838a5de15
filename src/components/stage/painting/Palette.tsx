import type { JSX, TargetedMouseEvent } from 'preact';
import { useMemo } from 'preact/hooks';
import { artOf } from '../../../content/art/index.ts';
import { ART, LEGENDS, type MapFile, WALLS } from '../../../documents/maps.ts';
import { INK } from '../../../render/colours.ts';
import { type TilePicture, tileSetOf } from '../../../render/tile-set.ts';
import type { LabModel } from '../../../state/lab/lab-model.ts';
import type { Brush, Painter } from '../../../state/lab/painter.ts';
import './painting.css';

const LAYERS: [MapFile, string][] = [
  [ART, 'Art'],
  [WALLS, 'Walls'],
];

function swatch(picture: TilePicture | undefined): Record<string, string> | undefined {
  if (!picture) return undefined;
  const { strip, frame } = picture;
  return {
    backgroundImage: `url(${strip.url})`,
    backgroundSize: `${100 * strip.frames}% 100%`,
    backgroundPositionX: `${(100 * frame) / Math.max(strip.frames - 1, 1)}%`,
  };
}

/** A brush for each tile of each layer, and the switch that shows the collision layer. */
export function Palette({ model, painter }: { model: LabModel; painter: Painter }): JSX.Element {
  const pictures = useMemo(() => tileSetOf(artOf(model.lab.view)), [model]);

  function pick(brush: Brush, { currentTarget, detail }: TargetedMouseEvent<HTMLElement>): void {
    painter.toggle(brush);
    // After a real click the arrow keys should still steer. A keyboard user keeps their place.
    const stage = currentTarget.closest('.lab')?.querySelector<HTMLElement>('.stage');
    if (detail > 0) stage?.focus({ preventScroll: true });
  }

  return (
    <div class="palette" style={{ '--ink': INK.red }}>
      <p class="sr-only">
        To paint by keyboard, edit {ART} and {WALLS}. Each character is one tile.
      </p>
      {LAYERS.map(([file, layer]) => (
        <fieldset key={file} aria-label={`${layer} brushes`}>
          <span aria-hidden="true">{layer}</span>
          {Object.entries(LEGENDS[file]).map(([tile, name]) => (
            <button
              key={tile}
              type="button"
              class="brush"
              aria-label={`${layer} ${tile}, ${name}`}
              aria-pressed={painter.holds({ file, tile })}
              title={`Paint ${tile} (${name}) in ${file}. Press again to put the brush down. You can also type in that file.`}
              disabled={!model.source.ready.value}
              onClick={(event) => pick({ file, tile }, event)}
            >
              <i class={`is-${name}`} style={swatch(pictures[tile])} />
              {tile}
            </button>
          ))}
        </fieldset>
      ))}
      <button
        type="button"
        class="chip"
        title="Show the collision layer, which a player never sees"
        aria-pressed={painter.showWalls.value}
        onClick={() => {
          painter.showWalls.value = !painter.showWalls.value;
        }}
      >
        Show walls
      </button>
    </div>
  );
}
