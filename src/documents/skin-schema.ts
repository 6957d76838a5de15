import * as z from 'zod/mini';
import { cellSchema, levelRowsSchema, withinMostCells } from './game-spec.ts';
import { imageSizeOf } from './image-size.ts';
import { excessIn, IMAGE_PIXELS, MAX_TILES, type Skin } from './skin.ts';

export const MAX_LAYERS = 64;
export const MAX_FRAMES = 2048;

const number = z.number();
const place = z.int().check(z.gte(0), z.lte(IMAGE_PIXELS));
const length = z.int().check(z.gte(1), z.lte(IMAGE_PIXELS));
const offset = z.number().check(z.gte(-IMAGE_PIXELS), z.lte(IMAGE_PIXELS));
const flag = z.optional(z.boolean());
const image = z.string();

const cut = z.object({
  left: place,
  top: place,
  width: length,
  height: length,
  offsetX: z.optional(offset),
  offsetY: z.optional(offset),
});

const strip = z.object({
  image,
  cuts: z
    .array(cut)
    .check(
      z.minLength(1),
      z.maxLength(MAX_FRAMES, `An animation is over the limit of ${MAX_FRAMES} frames.`),
    ),
  frames: z.int(),
  fps: number.check(z.positive()),
  directions: z.literal([1, 4]),
  width: length,
  height: length,
  originX: number,
  originY: number,
});

const tileSet = z.object({
  name: z.string(),
  image,
  tileWidth: length,
  tileHeight: length,
  margin: place,
  spacing: place,
  columns: length,
  count: z.int().check(z.gte(1)),
});

const layer = z.object({
  name: z.string(),
  rows: z.array(z.string()).check(withinMostCells),
  left: cellSchema,
  top: cellSchema,
  cellWidth: length,
  cellHeight: length,
  offsetX: number,
  offsetY: number,
  opacity: number.check(z.gte(0), z.lte(1)),
});

const scenery = z.object({
  tileSets: z.array(tileSet),
  tiles: z
    .array(z.extend(cut, { image, diagonal: flag, flipX: flag, flipY: flag }))
    .check(z.maxLength(MAX_TILES)),
  layers: z
    .array(layer)
    .check(z.maxLength(MAX_LAYERS, `The map is over the limit of ${MAX_LAYERS} layers.`)),
  plain: z.object({ rows: levelRowsSchema, left: cellSchema, top: cellSchema }),
  background: z.optional(z.string().check(z.regex(/^#[\da-f]{6}$/i))),
});

/** The keys of the images that a skin draws with. */
export function imagesUsedBy({ strips, scenery }: Omit<Skin, 'images'>): Set<string> {
  const users = [...Object.values(strips), ...(scenery?.tileSets ?? []), ...(scenery?.tiles ?? [])];
  return new Set(users.map((user) => user.image));
}

/** An image is held whole, so that opening someone's file can never make a request. */
export const skinSchema = z
  .object({
    images: z
      .record(
        z.string(),
        z.string().check(z.regex(/^data:image\/(png|jpeg|gif|webp|bmp);base64,[\w+/=]+$/)),
      )
      .check(
        z.superRefine((images, context) => {
          const message = excessIn(Object.values(images).flatMap((url) => imageSizeOf(url) ?? []));
          if (message) context.addIssue({ code: 'custom', message });
        }),
      ),
    strips: z.record(
      z.string(),
      strip.check(z.refine(({ frames, cuts }) => frames === cuts.length)),
    ),
    scenery: z.optional(scenery),
  })
  .check(
    z.refine(
      (skin) => [...imagesUsedBy(skin)].every((key) => Object.hasOwn(skin.images, key)),
      'It draws with an image that it does not hold.',
    ),
  );
