import * as z from 'zod/mini';
import { ACTIONS } from '../engine/api/input.ts';
import { idSchema, programSchema } from './document.ts';
import {
  actorFieldsSchema,
  actorsSchema,
  constantsSchema,
  drawable,
  inputsSchema,
  levelSchema,
  stageSchema,
} from './game-spec.ts';

/** The longest replay: a lab keeps no more. */
const MAX_TICKS = 3600;
/** Centuries of play. Much later, adding one to a tick no longer changes it. */
const LAST_TICK = 1e12;

const number = z.number();

/** Someone's changes to a lab, and a replay to show them off. */
export const shareSchema = z.object({
  lab: idSchema,
  /** Only the files that differ from the lab's. */
  files: programSchema,
  /** What a check sets for its replay. They are no part of the sender's code. */
  constants: z.optional(constantsSchema),
  /** Present when the replay is not in the lab's own level. */
  scene: z.optional(z.object({ level: levelSchema, stage: stageSchema }).check(drawable)),
  start: z.object({
    tick: z.int().check(z.gte(0), z.lte(LAST_TICK)),
    input: z.object({ hold: z.array(z.enum(ACTIONS)) }),
    player: actorFieldsSchema,
    actors: actorsSchema,
    camera: z.object({ left: number, top: number, width: number, height: number }),
    timers: z.record(z.string(), number),
    seed: number,
  }),
  inputs: inputsSchema.check(
    z.refine((spans) => {
      const ticks = spans.reduce((sum, { ticks }) => sum + ticks, 0);
      return ticks > 0 && ticks <= MAX_TICKS;
    }, `A replay lasts from 1 to ${MAX_TICKS} ticks.`),
  ),
});

export type Share = z.infer<typeof shareSchema>;
