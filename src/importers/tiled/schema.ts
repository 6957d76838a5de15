/** The parts of Tiled's JSON that are read. */
import * as z from 'zod/mini';
import {
  count,
  integer,
  label,
  list,
  longList,
  opacity,
  or,
  pixels,
  side,
  whole,
} from '../parse.ts';

const flag = z.pipe(
  z.literal([true, false, 1, 0, '1', '0', 'true', 'false']),
  z.transform((value) => value === 'true' || Number(value) === 1),
);

/** Before Tiled 1.2 they were one object. */
const properties = or(
  z.union([
    z.array(z.object({ name: label, value: z.optional(z.unknown()) })),
    z.pipe(
      z.record(z.string(), z.unknown()),
      z.transform((all) => Object.entries(all).map(([name, value]) => ({ name, value }))),
    ),
  ]),
  [],
);

const image = {
  image: label,
  imagewidth: or(count, 0),
  imageheight: or(count, 0),
  transparentcolor: z.optional(z.string()),
};

const tile = z.object({
  id: count,
  type: label,
  class: label,
  properties,
  objectgroup: z.optional(z.object({ objects: or(longList, []) })),
  ...image,
  x: or(count, 0),
  y: or(count, 0),
  width: z.optional(count),
  height: z.optional(count),
});

/** Before Tiled 1.2 they were one object, by id. */
const tiles = z.pipe(
  z.transform((all: unknown) =>
    typeof all === 'object' && all && !Array.isArray(all)
      ? Object.entries(all).map(([id, tile]) => ({ ...tile, id }))
      : all,
  ),
  z.array(tile) as z.ZodMiniType<z.infer<typeof tile>[]>,
);

export const tileSetSchema = z.object({
  name: label,
  tilewidth: side,
  tileheight: side,
  margin: or(count, 0),
  spacing: or(count, 0),
  tileoffset: or(z.object({ x: or(integer, 0), y: or(integer, 0) }), { x: 0, y: 0 }),
  ...image,
  tiles: or(tiles, []),
});

const data = z.union([z.string(), longList]);

export const layerSchema = z.object({
  type: z.enum(['tilelayer', 'group', 'objectgroup', 'imagelayer']),
  name: label,
  class: label,
  visible: or(flag, true),
  opacity,
  offsetx: or(pixels, 0),
  offsety: or(pixels, 0),
  parallaxx: or(pixels, 1),
  parallaxy: or(pixels, 1),
  tintcolor: z.optional(z.string()),
  properties,
  width: z.optional(count),
  height: z.optional(count),
  encoding: or(z.enum(['csv', 'base64', 'xml']), 'csv'),
  compression: label,
  data: z.optional(data),
  chunks: z.optional(
    z.array(z.object({ x: integer, y: integer, width: count, height: count, data })),
  ),
  objects: list(
    z.object({
      name: label,
      type: label,
      class: label,
      template: label,
      gid: z.optional(z.unknown()),
      x: or(pixels, 0),
      y: or(pixels, 0),
      width: or(pixels, 0),
      height: or(pixels, 0),
    }),
  ),
  ...image,
  // Each is checked as it is reached, so that their depth can be limited.
  layers: or(longList, []),
});

export const mapSchema = z.object({
  orientation: or(z.string(), 'orthogonal'),
  infinite: or(flag, false),
  width: count,
  height: count,
  tilewidth: side,
  tileheight: side,
  backgroundcolor: z.optional(z.string()),
  tilesets: list(z.looseObject({ firstgid: whole(1), source: label })),
  layers: longList,
});

export type TiledMap = z.infer<typeof mapSchema>;
export type TiledLayer = z.infer<typeof layerSchema>;
export type TiledSet = z.infer<typeof tileSetSchema>;
export type TiledTile = z.infer<typeof tile>;
