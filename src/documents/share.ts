import * as z from 'zod/mini';
import { ACTIONS } from '../engine/api/input.ts';
import { MAX_ACTORS } from '../engine/api/world.ts';
import { MAX_FRAME_SIZE } from '../engine/frame.ts';
import { idSchema, sourceFilesSchema } from './document.ts';
import { listOf } from './fields.ts';
import { gameFields, gameRules } from './game-spec.ts';
import { actorSpecSchema, stateFields } from './game-state.ts';
import { constantsSchema, inputsSchema, ticksIn } from './inputs.ts';
import { MAX_TICKS } from './limits.ts';

/** Centuries of play. Much later, adding one to a tick no longer changes it. */
const LAST_TICK = 1e12;

/** Someone's changes to a lab, and a replay to show them off. */
export const shareSchema = z.object({
  lab: idSchema,
  /** Only the files that differ from the lab's. */
  files: sourceFilesSchema,
  /** What a check sets for its replay. They are no part of the sender's code. */
  constants: z.optional(constantsSchema),
  /** Present when the replay is not in the lab's own game. What it leaves out is the lab's. */
  scene: z.optional(
    z
      .extend(z.partial(z.object(gameFields)), { level: gameFields.level, stage: gameFields.stage })
      .check(gameRules),
  ),
  start: z
    .object({
      tick: z.int().check(z.gte(0), z.lte(LAST_TICK)),
      input: z.object({ hold: z.array(z.enum(ACTIONS)) }),
      ...stateFields,
      player: actorSpecSchema,
      actors: listOf(MAX_ACTORS, 'actors', actorSpecSchema),
    })
    .check(
      z.refine(
        ({ data = {} }) => JSON.stringify(data).length <= MAX_FRAME_SIZE,
        `The game’s data is over the limit of ${MAX_FRAME_SIZE / 1000} KB.`,
      ),
    ),
  inputs: inputsSchema.check(
    z.refine(
      (spans) => ticksIn(spans) > 0 && ticksIn(spans) <= MAX_TICKS.replay,
      `A replay lasts from 1 to ${MAX_TICKS.replay} ticks.`,
    ),
  ),
});

export type Share = z.infer<typeof shareSchema>;
