import * as z from 'zod/mini';
import type { Cut } from '../../documents/skin.ts';
import type { Point } from '../../engine/api/actor.ts';
import { Refusal } from '../errors.ts';
import { sumOf } from '../maps/cells.ts';
import { stemOf } from '../names.ts';
import { checked, count, integer, label, list, or, side, whole } from '../parse.ts';
import type { Reading } from '../reading.ts';
import type { ImportedSheet, Picture } from '../types.ts';
import { atOneRate } from './timing.ts';

/** All the animations together. Held frames are listed again, so time takes memory. */
const MAX_MINUTES = 20;
const MAX_FRAMES = 100_000;

const point = z.object({ x: integer, y: integer });

const frameSchema = z.object({
  frame: z.object({ x: count, y: count, w: count, h: count }),
  rotated: or(z.boolean(), false),
  spriteSourceSize: z.optional(z.object({ x: integer, y: integer, w: count, h: count })),
  sourceSize: z.optional(z.object({ w: side, h: side })),
  duration: or(whole(1), 100),
});

const tagSchema = z.object({
  name: z.string(),
  from: count,
  to: count,
  direction: or(z.enum(['forward', 'reverse', 'pingpong', 'pingpong_reverse']), 'forward'),
});

const sheetSchema = z.object({
  frames: z.pipe(
    z.transform((all: unknown) => (typeof all === 'object' && all ? Object.values(all) : all)),
    z.array(frameSchema) as z.ZodMiniType<Frame[]>,
  ),
  meta: z.prefault(
    z.object({
      image: label,
      size: or(z.object({ w: count, h: count }), { w: 0, h: 0 }),
      frameTags: list(tagSchema),
      slices: list(z.object({ keys: list(z.object({ bounds: point, pivot: z.optional(point) })) })),
    }),
    {},
  ),
});

type Frame = z.infer<typeof frameSchema>;
type Tag = z.infer<typeof tagSchema>;
type Meta = z.infer<typeof sheetSchema>['meta'];

function cutOf({ frame, spriteSourceSize: kept }: Frame): Cut {
  const cut = { left: frame.x, top: frame.y, width: frame.w, height: frame.h };
  if (!kept) return cut;
  // Inner padding makes a frame larger than the part that was kept, evenly all round.
  const offsetX = kept.x - Math.floor((frame.w - kept.w) / 2);
  const offsetY = kept.y - Math.floor((frame.h - kept.h) / 2);
  return offsetX || offsetY ? { ...cut, offsetX, offsetY } : cut;
}

/** One loop of a tag. Going back and forth does not show the frames at the ends twice. */
function loopOf({ name, from, to, direction }: Tag, frames: Frame[]): Frame[] {
  if (from > to || to >= frames.length) {
    const range = `frames ${from} to ${to}, but the sheet has 0 to ${frames.length - 1}`;
    throw new Refusal(`The tag "${name}" has ${range}.`);
  }
  const there = frames.slice(from, to + 1);
  if (direction.endsWith('reverse')) there.reverse();
  return direction.startsWith('pingpong') ? [...there, ...there.slice(1, -1).reverse()] : there;
}

/** A slice's pivot, or else the middle of the canvas at the foot of the first picture. */
function originOf({ slices }: Meta, first: Frame, width: number, height: number): Point {
  const { bounds, pivot } = slices.flatMap(({ keys }) => keys).find(({ pivot }) => pivot) ?? {};
  if (bounds && pivot) return { x: bounds.x + pivot.x, y: bounds.y + pivot.y };
  const kept = first.spriteSourceSize;
  return { x: Math.floor(width / 2), y: kept ? kept.y + kept.h : height };
}

/** The image that the sheet names, or else the one that is named as the sheet is. */
function pictureFor({ image, size }: Meta, path: string, reading: Reading): Picture | undefined {
  const twin = `${stemOf(path)}.png`;
  const useTwin = !image || (!reading.find(image, path) && reading.find(twin, path));
  return reading.picture(useTwin ? twin : image, path, { width: size.w, height: size.h });
}

function refuseIfUnusable(frames: Frame[], picture?: Picture): void {
  if (frames.length === 0) throw new Refusal('The sheet has no frames.');
  for (const [index, { frame, rotated }] of frames.entries()) {
    if (rotated) throw new Refusal(`Frame ${index} is rotated. Export the sheet without rotation.`);
    if (frame.w * frame.h === 0) throw new Refusal(`Frame ${index} has no size.`);
    if (picture && (frame.x + frame.w > picture.width || frame.y + frame.h > picture.height)) {
      const image = `${picture.name}.png, which is ${picture.width} × ${picture.height} px`;
      throw new Refusal(`Frame ${index} lies outside ${image}. Export the two files again.`);
    }
  }
}

export function readAseprite(data: unknown, path: string, reading: Reading): ImportedSheet {
  const { frames, meta } = checked(sheetSchema, data);
  const picture = pictureFor(meta, path, reading);
  refuseIfUnusable(frames, picture);

  const name = stemOf(path).replace(/\.ase(prite)?$/i, '');
  const image = picture?.key ?? '';
  const { w: width, h: height } = frames[0].sourceSize ?? frames[0].frame;
  const { x: originX, y: originY } = originOf(meta, frames[0], width, height);
  const shape = { image, directions: 1, width, height, originX, originY };
  const lengthOf = (some: Frame[]) => sumOf(some.map(({ duration }) => duration));

  const everything: Tag = { name, from: 0, to: frames.length - 1, direction: 'forward' };
  const spent = { ms: 0, frames: 0 };
  const animations = (meta.frameTags.length > 0 ? meta.frameTags : [everything]).map((tag) => {
    const loop = loopOf(tag, frames);
    spent.ms += lengthOf(loop);
    spent.frames += loop.length;
    if (spent.ms > MAX_MINUTES * 60_000 || spent.frames > MAX_FRAMES) {
      const limit = `${MAX_MINUTES} minutes or ${MAX_FRAMES.toLocaleString('en')} frames`;
      throw new Refusal(`Its animations are over the limit of ${limit} in all.`);
    }
    const { cuts, fps } = atOneRate(
      loop.map((frame) => ({ cut: cutOf(frame), ms: frame.duration })),
    );
    return { name: tag.name, strip: { ...shape, cuts, fps, frames: cuts.length } };
  });
  const images = reading.urlsOf([shape]);
  return {
    kind: 'sheet',
    name,
    images,
    frames: frames.length,
    durationMs: lengthOf(frames),
    animations,
  };
}
