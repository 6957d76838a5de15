/** A map's tile sets. Each file and image is opened only when a cell needs it. */
import { type CustomTile, type TileSet, tileFrom } from '../../documents/skin.ts';
import { within } from '../errors.ts';
import { meaningOf } from '../maps/solids.ts';
import { nameOf } from '../names.ts';
import { checked, colourOf, parseJson, textOf } from '../parse.ts';
import { refuseIfHuge } from '../png.ts';
import type { Reading } from '../reading.ts';
import { gridIn } from '../sheets/grids.ts';
import type { Picture, Solidity } from '../types.ts';
import { ID_BITS } from './data.ts';
import {
  type Properties,
  type TiledMap,
  type TiledSet,
  type TiledTile,
  tileSetSchema,
} from './schema.ts';
import { parseTiledXml } from './xml.ts';

const FLIPS = { flipX: 0x80000000, flipY: 0x40000000, diagonal: 0x20000000 };

type Link = TiledMap['tilesets'][number];
type Opened = TiledSet & { path: string; byId: Map<number, TiledTile>; grid?: TileSet | null };
type WithImage = Pick<TiledSet, 'image' | 'imagewidth' | 'imageheight' | 'transparentcolor'>;

/** What properties such as `collides: true` or `type: one-way`, or a class, say a thing is. */
export function markOf(properties: Properties, ...classes: string[]): Solidity | undefined {
  const names = properties.map(({ name, value }) => {
    if (/^(true|yes|1)$/i.test(String(value))) return name;
    return typeof value === 'string' ? value : '';
  });
  const meanings = [...names, ...classes].map(meaningOf);
  if (meanings.includes('oneWay') || meanings.includes('platform')) return 'one-way';
  return meanings.includes('collision') || meanings.includes('wall') ? 'solid' : undefined;
}

export function pictureOf(owner: WithImage, from: string, reading: Reading): Picture | undefined {
  const picture = reading.picture(owner.image, from, colourOf(owner.transparentcolor));
  const stated = { width: owner.imagewidth, height: owner.imageheight };
  if (!picture) within(nameOf(owner.image), () => refuseIfHuge(stated));
  return picture;
}

export class TileSets {
  /** The sets that are grids, of those drawn so far. */
  readonly grids: TileSet[] = [];
  readonly #opened = new Map<Link, Opened | undefined>();
  readonly #links: Link[];
  readonly #path: string;
  readonly #reading: Reading;

  constructor(map: TiledMap, path: string, reading: Reading) {
    this.#links = map.tilesets.toSorted((a, b) => b.firstgid - a.firstgid);
    this.#path = path;
    this.#reading = reading;
  }

  /** What a cell looks like. */
  tileOf(cell: number): CustomTile | undefined {
    const { link, set, id } = this.#locate(cell);
    if (link && !set) this.#reading.need(link.source, this.#path, 'others');
    const cut = set && (set.image ? this.#fromGrid(set, id) : this.#fromCollection(set, id));
    if (!set || !cut) return undefined;
    const { x, y } = set.tileoffset;
    const flips = Object.entries(FLIPS).flatMap(([flip, bit]) =>
      cell & bit ? [[flip, true]] : [],
    );
    return { ...cut, ...((x || y) && { offsetX: x, offsetY: y }), ...Object.fromEntries(flips) };
  }

  /** What a cell's properties or collision shapes say that it is. */
  markOf(cell: number): Solidity | undefined {
    const { set, id } = this.#locate(cell);
    const tile = set?.byId.get(id);
    if (!tile) return undefined;
    const hasShapes = Boolean(tile.objectgroup?.objects.length);
    return markOf(tile.properties, tile.type, tile.class) ?? (hasShapes ? 'solid' : undefined);
  }

  #locate(cell: number): { link?: Link; set?: Opened; id: number } {
    const gid = cell & ID_BITS;
    const link = this.#links.find(({ firstgid }) => firstgid <= gid);
    if (!link) return { id: gid };
    if (!this.#opened.has(link)) this.#opened.set(link, this.#open(link));
    return { link, set: this.#opened.get(link), id: gid - link.firstgid };
  }

  #open(link: Link): Opened | undefined {
    const opened = (data: unknown, path: string) => {
      const set = checked(tileSetSchema, data);
      return { ...set, path, byId: new Map(set.tiles.map((tile) => [tile.id, tile])) };
    };
    if (!link.source) return within('a tile set', () => opened(link, this.#path));
    const file = this.#reading.find(link.source, this.#path);
    if (!file) return undefined;
    return within(nameOf(file.path), () => {
      const text = textOf(file);
      return opened(text.startsWith('<') ? parseTiledXml(text) : parseJson(text), file.path);
    });
  }

  #fromGrid(set: Opened, id: number): CustomTile | undefined {
    if (set.grid === undefined) {
      const { name, tilewidth: tileWidth, tileheight: tileHeight, margin, spacing } = set;
      const picture = pictureOf(set, set.path, this.#reading);
      const settings = { tileWidth, tileHeight, margin, spacing };
      set.grid = picture ? gridIn({ ...picture, name: name || picture.name }, settings) : null;
      if (set.grid?.count) this.grids.push(set.grid);
    }
    return set.grid && id < set.grid.count ? tileFrom(set.grid, id) : undefined;
  }

  #fromCollection(set: Opened, id: number): CustomTile | undefined {
    const tile = set.byId.get(id);
    const picture = tile?.image ? pictureOf(tile, set.path, this.#reading) : undefined;
    if (!tile || !picture) return undefined;
    const width = Math.min(tile.width || Infinity, picture.width - tile.x);
    const height = Math.min(tile.height || Infinity, picture.height - tile.y);
    if (width <= 0 || height <= 0) return undefined;
    return { image: picture.key, left: tile.x, top: tile.y, width, height };
  }
}
