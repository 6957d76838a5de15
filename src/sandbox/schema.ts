/** The shapes of what comes out of the VM. A program can forge any of it. */
import * as z from 'zod/mini';
import { MAX_ACTORS } from '../engine/api/world.ts';
import { COLOURS, LAYERS, SHAPES, TRACE_LIMITS } from '../engine/trace.ts';

const number = z.number();
const text = z.string();
const flag = z.boolean();
const box = z.object({ left: number, top: number, width: number, height: number });

const upTo = <Item extends z.ZodMiniType>(most: number, item: Item): z.ZodMiniArray<Item> =>
  z.array(item).check(z.maxLength(most));

const actor = z.looseObject({
  x: number,
  y: number,
  vx: number,
  vy: number,
  mask: box,
  direction: number,
  facing: number,
  animation: text,
  frame: number,
  localFrame: number,
  animationEnded: flag,
  flipped: flag,
  state: text,
  alpha: z.optional(number),
  depth: z.optional(number),
  offsetX: z.optional(number),
  offsetY: z.optional(number),
  angle: z.optional(number),
});

export const playerSchema = z.extend(actor, { speed: number, grounded: flag });

export const tickSchema = z.object({
  player: playerSchema,
  actors: upTo(MAX_ACTORS, actor),
  camera: box,
  timers: z.record(text, number),
  seed: number,
  trace: z.object({
    queries: upTo(
      TRACE_LIMITS.queries,
      z.object({
        kind: z.enum(['point', 'cell', 'sensor']),
        x: number,
        y: number,
        solid: flag,
        end: z.optional(z.object({ x: number, y: number })),
      }),
    ),
    shapes: upTo(
      TRACE_LIMITS.shapes,
      z.object({
        kind: z.enum(SHAPES),
        at: z.array(number),
        colour: z.enum(COLOURS),
        text: z.optional(text),
      }),
    ),
    watches: upTo(TRACE_LIMITS.watches, z.object({ name: text, value: z.union([number, text]) })),
    logs: upTo(TRACE_LIMITS.logs, text),
    layers: z.optional(
      upTo(TRACE_LIMITS.layers, z.object({ layer: z.enum(LAYERS), x: number, y: number })),
    ),
    flood: z.optional(z.object({ dropped: number, where: text })),
    machine: z.optional(z.record(text, z.array(text))),
  }),
});

export const thrownSchema = z.object({ name: text, message: text, stack: text });
export type Thrown = z.infer<typeof thrownSchema>;

export const cluesSchema = z.object({
  spoiled: z.optional(z.object({ path: text, value: text, stack: text })),
  missing: z.optional(z.object({ owner: text, key: text, keys: z.array(text), stack: text })),
});
