/** A project's own art, as plain data. It changes how a game looks, and never how it runs. */
import type { Box } from '../engine/api/actor.ts';
import type { Strip } from '../engine/api/sheet.ts';
import type { Grid } from '../engine/grid.ts';

/** Part of an image, drawn this far right of and below its usual place. */
export interface Cut extends Box {
  offsetX?: number;
  offsetY?: number;
}

/** An animation. Its `frames` is the number of `cuts`, and one that is held is listed again. */
export interface CustomStrip extends Strip {
  /** A key of the skin's `images`. */
  image: string;
  cuts: Cut[];
}

/** An image that is a grid of tiles, to paint from. */
export interface TileSet {
  name: string;
  image: string;
  tileWidth: number;
  tileHeight: number;
  margin: number;
  spacing: number;
  columns: number;
  count: number;
}

/** A picture that stands on the bottom left corner of its cell. */
export interface CustomTile extends Cut {
  image: string;
  /** Swaps x and y. It comes before the two flips, as in Tiled. */
  diagonal?: boolean;
  flipX?: boolean;
  flipY?: boolean;
}

/** Each character of its rows is empty, or stands for one of the scenery's tiles. */
export interface ArtLayer extends Grid {
  name: string;
  cellWidth: number;
  cellHeight: number;
  /** Shifts the whole layer, in pixels. */
  offsetX: number;
  offsetY: number;
  opacity: number;
}

export interface Scenery {
  tileSets: TileSet[];
  tiles: CustomTile[];
  /** Back to front. */
  layers: ArtLayer[];
  /** The level's cells that are drawn in Framestep's own art, over the layers. */
  plain: Grid;
  /** As #rrggbb. It takes the place of the sky or the meadow. */
  background?: string;
}

export interface Skin {
  /** Each is a `data:` URL. */
  images: Record<string, string>;
  /** By animation name. They replace the built-in strips of those names. */
  strips: Record<string, CustomStrip>;
  /** Without it, the whole level is drawn in Framestep's own art. */
  scenery?: Scenery;
}

/** The longest side of an image, in pixels. */
export const IMAGE_PIXELS = 8192;
/** A small file can hold a huge plain image, and each of its pixels takes four bytes to draw. */
const MAX_PIXELS_IN_ALL = 2 * IMAGE_PIXELS ** 2;

/** Why images of these sizes cannot be used together, if they cannot. */
export function excessIn(images: Pick<Box, 'width' | 'height'>[]): string | undefined {
  const huge = images.find(({ width, height }) => Math.max(width, height) > IMAGE_PIXELS);
  if (huge) {
    const limit = IMAGE_PIXELS.toLocaleString('en');
    return `The image is ${huge.width} × ${huge.height} px, over the limit of ${limit} px a side.`;
  }
  const pixels = images.reduce((sum, { width, height }) => sum + width * height, 0);
  if (pixels <= MAX_PIXELS_IN_ALL) return undefined;
  return `The images together are over the limit of ${Math.floor(MAX_PIXELS_IN_ALL / 1e6)} million pixels.`;
}

const FIRST_CODE = '0'.charCodeAt(0);
/** The most tiles that scenery can tell apart. Later characters are halves of pairs. */
export const MAX_TILES = 0xd800 - FIRST_CODE;

/** The character that stands for a tile in a layer's rows. */
export function characterOf(tile: number): string {
  return String.fromCharCode(FIRST_CODE + tile);
}

/** The reverse. An empty cell gives a negative number. */
export function tileOf(character: string): number {
  return character.charCodeAt(0) - FIRST_CODE;
}

/** Where a set's tile is in its image. */
export function tileFrom(set: TileSet, index: number): CustomTile {
  const { image, tileWidth: width, tileHeight: height, margin, spacing, columns } = set;
  const left = margin + (index % columns) * (width + spacing);
  const top = margin + Math.floor(index / columns) * (height + spacing);
  return { image, left, top, width, height };
}
