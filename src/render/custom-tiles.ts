import { Container, type Sprite } from 'pixi.js';
import {
  type ArtLayer,
  type CustomTile,
  type Scenery,
  type Skin,
  tileOf,
} from '../documents/skin.ts';
import type { Box } from '../engine/api/actor.ts';
import { type Area, partOf } from '../engine/grid.ts';
import type { Images } from './art.ts';
import { Chunks, type Painting, spriteOf, textOf } from './chunks.ts';
import { drawTile } from './draw-tile.ts';
import { blankCanvas } from './pixels.ts';

/** A chunk's side, in pixels. */
const SIZE = 256;
/** The most that a chunk draws, in tiles and in pixels: all of 64 layers of 8 px tiles, or more. */
const MAX_DRAWN = { tiles: 100_000, pixels: 256 * SIZE ** 2 };

/** Draws a project's own layers of tiles. */
export class CustomTiles {
  readonly view = new Container();
  readonly chunks = new Chunks();
  private readonly images: Images;
  private tiles: CustomTile[] = [];
  /** How far any tile's picture reaches from its cell's corner, in pixels. */
  private reach = 0;
  /** Counts the lists of tiles in which a character has meant something else. */
  private edition = 0;

  constructor(images: Images) {
    this.images = images;
  }

  cover(camera: Box, skin: Skin, scenery: Scenery, deadline: number): boolean {
    if (scenery.tiles !== this.tiles) this.adopt(scenery.tiles);
    const { edition, reach } = this;
    const painting: Painting = {
      source: scenery,
      size: SIZE,
      describe: (x, y) =>
        JSON.stringify([
          edition,
          scenery.layers.map((layer) => ({
            ...layer,
            rows: textOf(layer, cellsNear(layer, x, y, reach)),
          })),
        ]),
      paint: (x, y) => this.paint(skin, scenery, x, y),
    };
    return this.chunks.cover(camera, painting, deadline);
  }

  private adopt(tiles: CustomTile[]): void {
    if (this.tiles.some((tile, index) => tile !== tiles[index])) this.edition++;
    this.tiles = tiles;
    this.reach = tiles.reduce(
      (most, { width, height, offsetX = 0, offsetY = 0 }) =>
        Math.max(most, Math.max(width, height) + Math.max(Math.abs(offsetX), Math.abs(offsetY))),
      0,
    );
  }

  private paint({ images }: Skin, { layers, tiles }: Scenery, x: number, y: number): Sprite[] {
    const context = blankCanvas(SIZE, SIZE);
    const drawn = { tiles: 0, pixels: 0 };
    for (const layer of layers) {
      context.globalAlpha = layer.opacity;
      for (const [column, row, index] of tilesIn(layer, cellsNear(layer, x, y, this.reach))) {
        if (drawn.tiles > MAX_DRAWN.tiles || drawn.pixels > MAX_DRAWN.pixels) break;
        const tile = tiles[index];
        const image = tile && this.images.get(images[tile.image]);
        if (!image) continue;
        const cornerX = column * layer.cellWidth + layer.offsetX - x * SIZE;
        const cornerY = (row + 1) * layer.cellHeight + layer.offsetY - y * SIZE;
        if (!drawTile(context, image, tile, Math.round(cornerX), Math.round(cornerY))) continue;
        drawn.tiles++;
        drawn.pixels += Math.min(tile.width, SIZE) * Math.min(tile.height, SIZE);
      }
    }
    return [this.view.addChild(spriteOf(context, x, y, SIZE))];
  }
}

/** The cells of a layer whose pictures could touch a chunk. */
function cellsNear(layer: ArtLayer, x: number, y: number, reach: number): Area {
  const { cellWidth, cellHeight, offsetX, offsetY } = layer;
  const side = SIZE + 2 * reach;
  return {
    left: Math.floor((x * SIZE - reach - offsetX) / cellWidth),
    top: Math.floor((y * SIZE - reach - offsetY) / cellHeight) - 1,
    columns: Math.ceil(side / cellWidth) + 1,
    rows: Math.ceil(side / cellHeight) + 2,
  };
}

/** The column, row and tile of each cell in an area that has one. It looks only where the layer is. */
function* tilesIn(layer: ArtLayer, area: Area): Generator<number[]> {
  const { left, top, rows } = partOf(layer, area);
  for (const [down, row] of rows.entries()) {
    for (let across = 0; across < row.length; across++) {
      const tile = tileOf(row[across]);
      if (tile >= 0) yield [left + across, top + down, tile];
    }
  }
}
