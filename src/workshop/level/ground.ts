/** Edits to a design's cells. Each gives the parts that it changes. */

import type { Design } from '../../documents/project.ts';
import {
  type ArtLayer,
  type CustomTile,
  characterOf,
  MAX_TILES,
  type Scenery,
} from '../../documents/skin.ts';
import type { Level } from '../../engine/api/level.ts';
import { shapeIn } from '../../engine/api/tiles.ts';
import { type Cell, isInside } from '../../engine/geometry.ts';
import {
  type Area,
  areaOf,
  cellIn,
  MAX_CELLS,
  reframe,
  type Span,
  withSpans,
} from '../../engine/grid.ts';
import { EMPTY } from '../../engine/tile-table.ts';

export interface Paint {
  /** The level's tile. Without one, the collision stays as it is. */
  ground?: string;
  /** Framestep's own art, whatever picture is there already, no picture, or one from a tile set. */
  look: 'plain' | 'same' | 'none' | CustomTile;
  /** Which of the art layers. Without one, a tile goes on the front layer and 'none' clears all. */
  layer?: number;
}

export function painted(design: Design, spans: Span[], paint: Paint): Partial<Design> {
  const { level, skin } = design;
  const changes = { level: paint.ground ? withSpans(level, spans, paint.ground) : level };
  if (!skin.scenery) return changes;
  const scenery = paintedScenery(skin.scenery, level, spans, paint);
  return scenery === skin.scenery ? changes : { ...changes, skin: { ...skin, scenery } };
}

function paintedScenery(scenery: Scenery, level: Level, spans: Span[], paint: Paint): Scenery {
  const { ground, look, layer } = paint;
  const plain = ground
    ? withSpans(scenery.plain, spans, look === 'plain' ? ground : EMPTY)
    : scenery.plain;

  let { tiles } = scenery;
  let character = EMPTY;
  if (typeof look === 'object') {
    const text = JSON.stringify(look);
    const known = tiles.findIndex((tile) => JSON.stringify(tile) === text);
    if (known < 0) tiles = [...tiles, look];
    if (tiles.length > MAX_TILES)
      throw new Error(`A map holds at most ${MAX_TILES} different tiles.`);
    character = characterOf(known < 0 ? tiles.length - 1 : known);
  }
  const layers = scenery.layers.map((each, index) => {
    const chosen = index === (layer ?? (look === 'none' ? index : scenery.layers.length - 1));
    if (!chosen || look === 'plain' || look === 'same') return each;
    const covered = spans.map((span) => spanIn(each, level, span));
    return withSpans(each, covered, character);
  });
  const same =
    plain === scenery.plain && layers.every((each, index) => each === scenery.layers[index]);
  return same ? scenery : { ...scenery, plain, tiles, layers };
}

/** A layer's cells can be another size than the level's. These are under the middles of the span's. */
function spanIn(layer: ArtLayer, { tileSize }: Level, { column, row, length }: Span): Span {
  const across = (cell: number): number =>
    Math.floor(((cell + 0.5) * tileSize - layer.offsetX) / layer.cellWidth);
  return {
    column: across(column),
    row: Math.floor(((row + 0.5) * tileSize - layer.offsetY) / layer.cellHeight),
    length: across(column + length - 1) - across(column) + 1,
  };
}

/** What a layer has under the middle of one of the level's cells. */
export function tileUnder(layer: ArtLayer, level: Level, column: number, row: number): string {
  const under = spanIn(layer, level, { column, row, length: 1 });
  return cellIn(layer, under.column, under.row);
}

/** The cells that join this one and are like it: in their collision, and in the layer being painted. */
export function regionAt({ level, skin }: Design, start: Cell, { look, layer }: Paint): Span[] {
  const area = areaOf(level);
  const art = typeof look === 'object' ? skin.scenery?.layers.at(layer ?? -1) : undefined;
  function kindOf(column: number, row: number): string {
    const tile = cellIn(level, column, row);
    if (tile === EMPTY && level.curves?.length && shapeIn(level, column, row, 0)) return 'curve';
    return art ? tile + tileUnder(art, level, column, row) : tile;
  }

  const wanted = kindOf(start.column, start.row);
  const done = new Uint8Array(area.columns * area.rows);
  const indexOf = (column: number, row: number): number =>
    (row - area.top) * area.columns + column - area.left;
  const joins = (column: number, row: number): boolean =>
    isInside(area, { column, row }) &&
    !done[indexOf(column, row)] &&
    kindOf(column, row) === wanted;

  const spans: Span[] = [];
  for (const seeds = [start]; seeds.length > 0; ) {
    const { column, row } = seeds.pop() as Cell;
    if (!joins(column, row)) continue;
    let [first, last] = [column, column];
    while (joins(first - 1, row)) first--;
    while (joins(last + 1, row)) last++;
    done.fill(1, indexOf(first, row), indexOf(last, row) + 1);
    spans.push({ column: first, row, length: last - first + 1 });
    for (const next of [row - 1, row + 1]) {
      for (let at = first, wasOpen = false; at <= last; at++) {
        const open = joins(at, next);
        if (open && !wasOpen) seeds.push({ column: at, row: next });
        wasOpen = open;
      }
    }
  }
  return spans;
}

/** The level and its art, cut or grown to an area. What is inside stays where it is. */
export function resized({ level, skin }: Design, area: Area): Pick<Design, 'level' | 'skin'> {
  if (area.columns * area.rows > MAX_CELLS)
    throw new Error('That is over the limit of 4 million cells.');
  const { tileSize } = level;
  const cropped = (layer: ArtLayer): ArtLayer => {
    const old = areaOf(layer);
    const column = (tile: number): number => (tile * tileSize - layer.offsetX) / layer.cellWidth;
    const row = (tile: number): number => (tile * tileSize - layer.offsetY) / layer.cellHeight;
    const left = Math.max(old.left, Math.floor(column(area.left)));
    const top = Math.max(old.top, Math.floor(row(area.top)));
    const right = Math.min(old.left + old.columns, Math.ceil(column(area.left + area.columns)));
    const bottom = Math.min(old.top + old.rows, Math.ceil(row(area.top + area.rows)));
    const [columns, rows] = [Math.max(right - left, 0), Math.max(bottom - top, 0)];
    const whole = columns === old.columns && rows === old.rows;
    return whole ? layer : reframe(layer, { left, top, columns, rows });
  };
  const { scenery } = skin;
  if (!scenery) return { level: reframe(level, area), skin };
  const plain = scenery.plain.rows.length > 0 ? reframe(scenery.plain, area) : scenery.plain;
  return {
    level: reframe(level, area),
    skin: { ...skin, scenery: { ...scenery, plain, layers: scenery.layers.map(cropped) } },
  };
}
