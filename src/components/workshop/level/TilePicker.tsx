import { type Signal, useSignal } from '@preact/signals';
import type { JSX, TargetedMouseEvent } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Scenery, type Skin, type TileSet, tileFrom } from '../../../documents/skin.ts';
import { clamp } from '../../../engine/api/maths.ts';
import { type Brushes, GROUNDS, isOneOf } from '../../../state/workshop/brushes.ts';

/** About how large a tile is shown, in CSS pixels. */
const SHOWN = 28;
/** A set with few columns grows to fill the picker's width, up to twice that size. */
const WIDTH = 180;

function scaleOf({ tileWidth, tileHeight, columns, margin, spacing }: TileSet): number {
  const usual = SHOWN / Math.max(tileWidth, tileHeight);
  return clamp(WIDTH / (2 * margin + columns * (tileWidth + spacing)), usual, 2 * usual);
}

function followWithKeys(marker: HTMLElement | null): void {
  if (marker?.matches(':focus-visible > *')) marker.scrollIntoView({ block: 'nearest' });
}

interface Props {
  skin: Skin;
  scenery: Scenery;
  brushes: Brushes;
  /** Whether the map shows what is solid. */
  collision: Signal<boolean>;
}

/** For a project with tiles of its own: which picture to paint, and on which layer. */
export function TilePicker({ skin, scenery, brushes, collision }: Props): JSX.Element {
  const which = useSignal(scenery.tileSets.length - 1);
  const index = useSignal(0);
  const set = scenery.tileSets.at(which.value);
  const { look, layer, brush } = brushes;
  const scale = set ? scaleOf(set) : 1;

  function wear(next: typeof look.value): void {
    look.value = next;
    const unfit =
      !isOneOf(GROUNDS, brush.value) || (brush.value === 'Decoration' && typeof next !== 'object');
    brushes.pick(unfit ? 'Solid' : brush.value);
  }

  function pick(tile: number): void {
    if (!set) return;
    index.value = clamp(tile, 0, set.count - 1);
    wear(tileFrom(set, index.value));
  }

  function onClick({
    currentTarget,
    clientX,
    clientY,
    detail,
  }: TargetedMouseEvent<HTMLElement>): void {
    if (!set || detail === 0) {
      pick(index.value);
      return;
    }
    const { left, top } = currentTarget.getBoundingClientRect();
    const cell = (pixels: number, size: number): number =>
      Math.max(Math.floor((pixels / scale - set.margin) / (size + set.spacing)), 0);
    const column = Math.min(cell(clientX - left, set.tileWidth), set.columns - 1);
    pick(cell(clientY - top, set.tileHeight) * set.columns + column);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step =
      set &&
      { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -set.columns, ArrowDown: set.columns }[event.key];
    if (!step) return;
    event.preventDefault();
    pick(index.value + step);
  }

  // What was held may be from a tile set or a layer that has gone.
  useEffect(() => {
    layer.value = undefined;
    pick(0);
    return () => wear('plain');
  }, []);

  const tile = set && tileFrom(set, index.value);
  return (
    <div class="tile-picker">
      <select
        aria-label="Picture to paint"
        value={typeof look.value === 'object' ? which.value : look.value}
        onChange={({ currentTarget: { value } }) => {
          if (value === 'plain' || value === 'same') return wear(value);
          [which.value, index.value] = [Number(value), 0];
          wear(tileFrom(scenery.tileSets[which.value], 0));
        }}
      >
        {scenery.tileSets.map(({ name }, at) => (
          <option key={at} value={at}>
            {name}
          </option>
        ))}
        <option value="plain">Framestep’s art</option>
        <option value="same">Collision only</option>
      </select>
      <div class="tile-sheet">
        {set && tile && (
          <button
            type="button"
            aria-label={`Tile ${index.value} of ${set.name}. Arrow keys pick another.`}
            onClick={onClick}
            onKeyDown={onKeyDown}
          >
            <img src={skin.images[set.image]} alt="" style={{ zoom: scale }} />
            {typeof look.value === 'object' && (
              <i
                key={index.value}
                ref={followWithKeys}
                style={{
                  left: tile.left * scale,
                  top: tile.top * scale,
                  width: tile.width * scale,
                  height: tile.height * scale,
                }}
              />
            )}
          </button>
        )}
      </div>
      {scenery.layers.length > 1 && (
        <select
          aria-label="Layer"
          title="With all layers, a tile goes on the front one, and Erase clears every one"
          value={layer.value ?? ''}
          onChange={({ currentTarget: { value } }) => {
            layer.value = value ? Number(value) : undefined;
          }}
        >
          <option value="">All layers</option>
          {scenery.layers.map(({ name }, at) => (
            <option key={at} value={at}>
              {name}
            </option>
          ))}
        </select>
      )}
      <label>
        <input
          type="checkbox"
          checked={collision.value}
          onChange={({ currentTarget }) => {
            collision.value = currentTarget.checked;
          }}
        />{' '}
        Show collision
      </label>
    </div>
  );
}
