/** A script for a run: its inputs, and the constants that it sets. */
import * as z from 'zod/mini';
import { ACTIONS } from '../engine/api/input.ts';
import { listOf, pointSchema } from './fields.ts';
import { MAX_TICKS } from './limits.ts';

/** Some ticks of the same input. */
const spanSchema = z.object({
  ticks: z.int().check(z.gte(0)),
  hold: z.optional(z.array(z.enum(ACTIONS))),
  pointer: z.optional(pointSchema),
});

export type InputSpan = z.infer<typeof spanSchema>;

export function ticksIn(spans: InputSpan[]): number {
  return spans.reduce((sum, { ticks }) => sum + ticks, 0);
}

export const inputsSchema = z
  .array(spanSchema)
  .check(
    z.refine(
      (spans) => ticksIn(spans) <= MAX_TICKS.scenario,
      `The inputs are over the limit of ${MAX_TICKS.scenario} ticks (one hour).`,
    ),
  );

/** What a teacher played for a check. */
export const recordingSchema = z
  .array(
    z.extend(spanSchema, {
      ticks: z.int().check(z.gte(1)),
      hold: z.optional(listOf(ACTIONS.length, 'actions', z.enum(ACTIONS))),
    }),
  )
  .check(
    z.minLength(1, 'A recording is empty.'),
    z.refine(
      (spans) => ticksIn(spans) <= MAX_TICKS.recording,
      `A recording is over the limit of ${MAX_TICKS.recording} ticks.`,
    ),
  );

export const constantsSchema = z.record(
  z.string(),
  z.union([z.number(), z.boolean()], 'A constant is a number, true or false.'),
);
