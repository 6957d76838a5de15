/**
 * Paints curved ground from its height masks. Every pixel is copied from the square tiles' art, by
 * how deep it lies under the nearest surface, so grass bends with a curve and meets a flat exactly.
 */

import type { Level } from '../engine/api/level.ts';
import { angleBetween } from '../engine/api/maths.ts';
import { shapeIn, type Tile } from '../engine/api/tiles.ts';
import { cellIn } from '../engine/grid.ts';
import { SOLID } from '../engine/tile-table.ts';
import { decorOf, isCurve, SET, setOf, TILE } from './autotile.ts';
import { pixelsOf, readPixels } from './pixels.ts';

/** How many rows of the art are grass and its shadow, and how many make a bare edge. */
const GRASS = 7;
const EDGE = 2;
/** The side of a cell with its eight neighbours. */
const AROUND = 3 * TILE;
/** Scenery grows on ground no steeper than this, in degrees. */
const GENTLE = 20;
/** The back layer is mixed with the palette's outline colour. It darkens over one tile. */
const SHADE = { colour: [0x2a, 0x1b, 0x33], amount: 0.42, bands: 4 };

/** The steps from a pixel to those that can colour it, nearest first. */
const STEPS = Array.from({ length: (2 * GRASS + 1) ** 2 }, (_, index) => {
  const [dx, dy] = [(index % (2 * GRASS + 1)) - GRASS, Math.floor(index / (2 * GRASS + 1)) - GRASS];
  const length = Math.hypot(dx, dy);
  // Only a pixel that shares a side with the air is outline, which keeps it one pixel thick.
  return { dx, dy, length, depth: length > 1 ? Math.max(Math.round(length) - 1, 1) : 0 };
})
  .filter(({ length, depth }) => length > 0 && depth < GRASS)
  .sort((a, b) => a.length - b.length || a.dy - b.dy);

/** A camera can go on finding new cells for ever. */
const MAX_KEPT_CELLS = 16_384;

const GROUND = 0;
const AIR = 1;
/** Air that touches a curve's surface, which is grassy whichever way it faces. */
const AIR_BY_CURVE = 2;

export interface CurveCell {
  picture: ImageData;
  /** Whether it is solid only on layer 0. */
  front: boolean;
  /** Scenery, and how far above the cell's floor it stands. */
  decor?: { frame: number; height: number };
}

/** The art of the square tiles. */
type Solids = { pixels: Uint32Array; width: number };

/** Gives the picture of a curve's cell, or of a square that a curve's grass reaches into. */
export function curvePainter(level: Level, solid: HTMLImageElement) {
  const { width, height } = solid;
  const art = { pixels: readPixels(solid, { left: 0, top: 0, width, height }), width };
  const cells = new Map<string, CurveCell | undefined>();
  return (column: number, row: number): CurveCell | undefined => {
    if (cells.size > MAX_KEPT_CELLS) cells.clear();
    const key = `${column},${row}`;
    if (!cells.has(key)) cells.set(key, paint(level, art, column, row));
    return cells.get(key);
  };
}

function paint(level: Level, art: Solids, column: number, row: number): CurveCell | undefined {
  const square = cellIn(level, column, row) === SOLID;
  const nearby = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [column + dx, row + dy]));
  if (!(square ? nearby : [[column, row]]).some(([x, y]) => isCurve(level, x, y))) return undefined;

  // The floor keeps its grass in front of a loop's back foot.
  const mask = maskAround(level, column, row, square ? [0] : [0, 1]);
  const picture = new ImageData(TILE, TILE);
  const pixels = pixelsOf(picture);
  const set = setOf(column, row);
  const steps = mask.some((kind) => kind !== GROUND) ? STEPS : [];
  for (let y = 0; y < TILE; y++) {
    for (let x = 0; x < TILE; x++) {
      const at = (y + TILE) * AROUND + x + TILE;
      if (mask[at] !== GROUND) continue;
      const step = steps.find(({ dx, dy }) => mask[at + dy * AROUND + dx] !== GROUND);
      const air = step && mask[at + step.dy * AROUND + step.dx];
      const [frame, artX, artY] = sourceOf(x, y, step, air === AIR_BY_CURVE);
      pixels[y * TILE + x] = art.pixels[artY * art.width + (set + frame) * TILE + artX];
    }
  }

  const [front, back] = [shapeIn(level, column, row, 0), shapeIn(level, column, row, 1)];
  if (!front) shade(picture, Boolean(shapeIn(level, column, row - 1, 0)));
  const decor = square || !back ? undefined : decorOn(front, column, row);
  return { picture, front: !back, decor };
}

/** What each pixel of a cell and its eight neighbours holds. */
function maskAround(level: Level, column: number, row: number, layers: number[]): Uint8Array {
  const tileOf = (x: number, y: number): Tile | undefined => {
    const tile = layers.map((layer) => shapeIn(level, x, y, layer)).find(Boolean);
    return tile?.oneWay ? undefined : tile;
  };
  const mask = new Uint8Array(AROUND * AROUND);
  for (let down = 0; down < 3; down++) {
    for (let across = 0; across < 3; across++) {
      const [x, y] = [column + across - 1, row + down - 1];
      // Terrain at the level's edge looks as if it carries on.
      if (level.rows[y - level.top]?.[x - level.left] === undefined) continue;
      const tile = tileOf(x, y);
      const curved = tile ? isCurve(level, x, y) : isFacedByCurve(level, x, y);
      for (let step = 0; step < TILE; step++) {
        const height = tile?.heights[step] ?? 0;
        const first = tile?.hanging ? height : 0;
        for (let depth = first; depth < first + TILE - height; depth++) {
          const at = (down * TILE + depth) * AROUND + across * TILE + step;
          mask[at] = curved ? AIR_BY_CURVE : AIR;
        }
      }
    }
  }
  return mask;
}

/** Whether a curve's surface looks into this empty cell from next door. */
function isFacedByCurve(level: Level, column: number, row: number): boolean {
  const sides = [
    [1, 0, 90],
    [0, -1, 180],
    [-1, 0, 270],
  ];
  return sides.some(([dx, dy, angle]) => {
    const [x, y] = [column + dx, row + dy];
    const tile = shapeIn(level, x, y, 0) ?? shapeIn(level, x, y, 1);
    return tile && isCurve(level, x, y) && angleBetween(tile.angle, angle) < 90;
  });
}

/** The tile of a set, and the pixel in it, for a pixel that is this step from the air. */
function sourceOf(x: number, y: number, step: (typeof STEPS)[number] | undefined, curved: boolean) {
  if (!step) return [SET.fill, x, y];
  const { dx, dy, depth } = step;
  const sideways = Math.abs(dx) > Math.abs(dy);
  if (curved || (dy < 0 && !sideways)) {
    // Blades are told apart by the place on the surface that they hang from.
    return [SET.row, (sideways ? y + dy : x + dx) & (TILE - 1), depth];
  }
  if (depth >= EDGE) return [SET.fill, x, y];
  if (sideways) return [SET.column, dx < 0 ? depth : TILE - 1 - depth, y];
  return [SET.row, x, TILE - 1 - depth];
}

function shade({ data }: ImageData, fadeIn: boolean): void {
  for (let at = 0; at < data.length; at += 4) {
    const band = Math.floor((at / data.length) * SHADE.bands) + 1;
    const amount = SHADE.amount * (fadeIn ? band / SHADE.bands : 1);
    SHADE.colour.forEach((dark, channel) => {
      data[at + channel] += (dark - data[at + channel]) * amount;
    });
  }
}

function decorOn(tile: Tile | undefined, column: number, row: number): CurveCell['decor'] {
  const frame = decorOf(column, row);
  if (!tile || frame < 0 || angleBetween(tile.angle, 0) > GENTLE) return undefined;
  // It is rooted at the lower end of its footing, and the ground hides the rest.
  const height = Math.min(tile.heights[3], tile.heights[TILE - 4]);
  return height > 0 && height < TILE ? { frame, height } : undefined;
}
