/** A map's tile sets. Each file and image is opened only when a cell needs it. */
import { type CustomTile, type TileSet, tileFrom } from '../../documents/skin.ts';
import { within } from '../errors.ts';
import { meaningOf } from '../maps/solids.ts';
import { nameOf } from '../names.ts';
import { checked, colourOf, textOf } from '../parse.ts';
import type { Reading } from '../reading.ts';
import { gridIn } from '../sheets/grids.ts';
import type { Picture, Solidity } from '../types.ts';
import { ID_BITS } from './data.ts';
import { type TiledMap, type TiledSet, type TiledTile, tileSetSchema } from './schema.ts';
import { parseXmlOrJson } from './xml.ts';

const FLIPS = Object.entries({ flipX: 0x80000000, flipY: 0x40000000, diagonal: 0x20000000 });

type Link = TiledMap['tilesets'][number];
type Opened = TiledSet & { path: string; byId: Map<number, TiledTile>; grid?: TileSet | null };
type WithImage = Pick<TiledSet, 'image' | 'imagewidth' | 'imageheight' | 'transparentcolor'>;

/** What properties such as `collides: true` or `type: one-way`, or a class, say a thing is. */
export function markOf(
  properties: TiledTile['properties'],
  ...classes: string[]
): Solidity | undefined {
  const names = properties.map(({ name, value }) => {
    if (/^(true|yes|1)$/i.test(String(value))) return name;
    return typeof value === 'string' ? value : '';
  });
  const meanings = [...names, ...classes].map(meaningOf);
  if (meanings.includes('oneWay') || meanings.includes('platform')) return 'one-way';
  return meanings.includes('collision') || meanings.includes('wall') ? 'solid' : undefined;
}

export function pictureOf(owner: WithImage, from: string, reading: Reading): Picture | undefined {
  const stated = { width: owner.imagewidth, height: owner.imageheight };
  return reading.picture(owner.image, from, stated, colourOf(owner.transparentcolor));
}

function open(link: Link, mapPath: string, reading: Reading): Opened | undefined {
  const opened = (data: unknown, path: string) => {
    const set = checked(tileSetSchema, data);
    return { ...set, path, byId: new Map(set.tiles.map((tile) => [tile.id, tile])) };
  };
  if (!link.source) return within('a tile set', () => opened(link, mapPath));
  const file = reading.find(link.source, mapPath);
  return file && within(nameOf(file.path), () => opened(parseXmlOrJson(textOf(file)), file.path));
}

function fromCollection(set: Opened, id: number, reading: Reading): CustomTile | undefined {
  const tile = set.byId.get(id);
  const picture = tile?.image ? pictureOf(tile, set.path, reading) : undefined;
  if (!tile || !picture) return undefined;
  const width = Math.min(tile.width || Infinity, picture.width - tile.x);
  const height = Math.min(tile.height || Infinity, picture.height - tile.y);
  if (width <= 0 || height <= 0) return undefined;
  return { image: picture.key, left: tile.x, top: tile.y, width, height };
}

export function tileSetsOf(map: TiledMap, path: string, reading: Reading) {
  const links = map.tilesets.toSorted((a, b) => b.firstgid - a.firstgid);
  const opened = new Map<Link, Opened | undefined>();
  /** The sets that are grids, of those drawn so far. */
  const grids: TileSet[] = [];

  function locate(cell: number): { link?: Link; set?: Opened; id: number } {
    const gid = cell & ID_BITS;
    const link = links.find(({ firstgid }) => firstgid <= gid);
    if (!link) return { id: gid };
    if (!opened.has(link)) opened.set(link, open(link, path, reading));
    return { link, set: opened.get(link), id: gid - link.firstgid };
  }

  function fromGrid(set: Opened, id: number): CustomTile | undefined {
    if (set.grid === undefined) {
      const { name, tilewidth: tileWidth, tileheight: tileHeight, margin, spacing } = set;
      const picture = pictureOf(set, set.path, reading);
      const settings = { tileWidth, tileHeight, margin, spacing };
      set.grid = picture ? gridIn({ ...picture, name: name || picture.name }, settings) : null;
      if (set.grid?.count) grids.push(set.grid);
    }
    return set.grid && id < set.grid.count ? tileFrom(set.grid, id) : undefined;
  }

  /** What a cell looks like. */
  function tileOf(cell: number): CustomTile | undefined {
    const { link, set, id } = locate(cell);
    if (link && !set) reading.need(link.source, path, 'others');
    const cut = set && (set.image ? fromGrid(set, id) : fromCollection(set, id, reading));
    if (!set || !cut) return undefined;
    const { x, y } = set.tileoffset;
    const flips = FLIPS.filter(([, bit]) => cell & bit).map(([flip]) => [flip, true]);
    return { ...cut, ...((x || y) && { offsetX: x, offsetY: y }), ...Object.fromEntries(flips) };
  }

  /** What a cell's properties or collision shapes say that it is. */
  function solidityOf(cell: number): Solidity | undefined {
    const { set, id } = locate(cell);
    const tile = set?.byId.get(id);
    if (!tile) return undefined;
    const hasShapes = Boolean(tile.objectgroup?.objects.length);
    return markOf(tile.properties, tile.type, tile.class) ?? (hasShapes ? 'solid' : undefined);
  }

  return { grids, tileOf, solidityOf };
}
