/** The shapes of what comes out of the VM. A program can forge any of it. */
import * as z from 'zod/mini';
import { listOf } from '../documents/fields.ts';
import { stateFields } from '../documents/game-state.ts';
import { COLOURS, LAYERS, SHAPES, TRACE_LIMITS } from '../engine/trace.ts';

const number = z.number();
const text = z.string();
const flag = z.boolean();

export const tickSchema = z.object({
  ...stateFields,
  trace: z.object({
    queries: listOf(
      TRACE_LIMITS.queries,
      'queries',
      z.object({
        kind: z.enum(['point', 'cell', 'sensor']),
        x: number,
        y: number,
        solid: flag,
        end: z.optional(z.object({ x: number, y: number })),
      }),
    ),
    shapes: listOf(
      TRACE_LIMITS.shapes,
      'shapes',
      z.object({
        kind: z.enum(SHAPES),
        at: z.array(number),
        colour: z.enum(COLOURS),
        text: z.optional(text),
      }),
    ),
    watches: listOf(
      TRACE_LIMITS.watches,
      'watches',
      z.object({ name: text, value: z.union([number, text]) }),
    ),
    logs: listOf(TRACE_LIMITS.logs, 'logs', text),
    layers: z.optional(
      listOf(
        TRACE_LIMITS.layers,
        'layers',
        z.object({ layer: z.enum(LAYERS), x: number, y: number }),
      ),
    ),
    flood: z.optional(z.object({ dropped: number, where: text })),
    machine: z.optional(z.array(text)),
  }),
});

export const thrownSchema = z.object({ name: text, message: text, stack: text });
export type Thrown = z.infer<typeof thrownSchema>;

export const cluesSchema = z.object({
  spoiled: z.optional(z.object({ path: text, value: text, stack: text })),
  missing: z.optional(z.object({ owner: text, key: text, keys: z.array(text), stack: text })),
});
