import {
  type ArtLayer,
  type CustomTile,
  characterOf,
  MAX_TILES,
  type TileSet,
} from '../../documents/skin.ts';
import { Refusal } from '../errors.ts';
import type { CellLayer, MapLevel } from '../types.ts';
import { rowsOf } from './cells.ts';

/** Gathers a level's art layers, and the different tiles that they use. */
export class Art {
  readonly tiles: CustomTile[] = [];
  /** Back to front. */
  readonly layers: ArtLayer[] = [];
  readonly #codes = new Map<string, number>();

  /** The character code that stands for a tile. */
  codeOf(tile: CustomTile): number {
    const key = JSON.stringify(tile);
    const known = this.#codes.get(key);
    if (known) return known;
    if (this.tiles.length === MAX_TILES) {
      const limit = MAX_TILES.toLocaleString('en');
      throw new Refusal(`It is over the limit of ${limit} different tiles.`);
    }
    const code = characterOf(this.tiles.push(tile) - 1).charCodeAt(0);
    this.#codes.set(key, code);
    return code;
  }

  /** Adds a layer in front, unless it is empty. Its values are codes, or else keys of `codes`. */
  add(name: string, opacity: number, layer: CellLayer, codes?: Map<number, number>): void {
    const { left, top, cellWidth, cellHeight, offsetX, offsetY, values } = layer;
    const cells = new Uint16Array(values.length);
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      if (value !== 0) cells[index] = codes ? (codes.get(value) ?? 0) : value;
    }
    const rows = rowsOf(cells, layer, true);
    if (rows.length === 0) return;
    this.layers.push({ name, rows, left, top, cellWidth, cellHeight, offsetX, offsetY, opacity });
  }

  scenery(tileSets: TileSet[], background?: string): MapLevel['art'] {
    return { tileSets, tiles: this.tiles, layers: this.layers, ...(background && { background }) };
  }
}
