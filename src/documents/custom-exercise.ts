/** A teacher's own exercise, as students receive it: the scene once, the starter, and no solution. */
import * as z from 'zod/mini';
import { ACTIONS } from '../engine/api/input.ts';
import { MAX_FRAME_SIZE } from '../engine/frame.ts';
import { ENTRY } from '../engine/take.ts';
import { checkFields, flawIn, LETTERS, LIMITS, text, ticksIn, upTo } from './custom-checks.ts';
import { programSchema } from './document.ts';
import {
  actorFieldsSchema,
  actorsSchema,
  drawable,
  levelSchema,
  stageSchema,
} from './game-spec.ts';
import { type Lab, VIEWS } from './lab.ts';
import type { Skin } from './skin.ts';
import { skinSchema } from './skin-schema.ts';

const MAX_FILES = 60;
/** A goal about walls looks at every tile under the player, on every tick. */
const MASK_TILES = 16;
const FURTHEST_TILE = 1_000_000;

const number = z.number();

/** What the teacher writes. */
export const taskFields = {
  title: text(LETTERS.title),
  brief: text(LETTERS.brief),
  hints: upTo(LIMITS.hints, 'hints', text(LETTERS.sentence)),
  kind: z.enum(['write', 'fix', 'tune']),
  difficulty: z.enum(['gentle', 'stretch']),
  minutes: z.int().check(z.gte(1), z.lte(600)),
};

const stripSchema = z.object({
  frames: number,
  fps: number,
  directions: number,
  width: number,
  height: number,
  originX: number,
  originY: number,
});

function fitsInFrame(data: unknown): boolean {
  try {
    return JSON.stringify(data).length <= MAX_FRAME_SIZE;
  } catch {
    // It is nested too deeply to write out.
    return false;
  }
}

type Scene = Pick<
  Lab,
  'view' | 'stage' | 'actions' | 'pointer' | 'level' | 'player' | 'actors' | 'sheet'
> & { skin: Skin };

const sceneSchema = z
  .object({
    view: z.enum(VIEWS),
    stage: stageSchema,
    actions: upTo(ACTIONS.length, 'actions', z.enum(ACTIONS)),
    pointer: z.optional(z.enum(['hover', ...ACTIONS])),
    level: levelSchema,
    player: actorFieldsSchema,
    actors: actorsSchema,
    sheet: z.record(z.string(), stripSchema),
    skin: skinSchema,
  })
  .check(
    drawable,
    z.refine(
      ({ level, player: { mask } }) =>
        Math.max(mask?.width ?? 0, mask?.height ?? 0) <= MASK_TILES * level.tileSize,
      `The player’s mask is over the limit of ${MASK_TILES} tiles a side.`,
    ),
    z.refine(
      ({ level }) => Math.max(Math.abs(level.left), Math.abs(level.top)) <= FURTHEST_TILE,
      'The level is over the limit of a million tiles from the origin.',
    ),
    z.refine(
      ({ player, actors }) => fitsInFrame([player, actors]),
      `The actors are over the limit of ${MAX_FRAME_SIZE / 1000} KB.`,
    ),
  );

const checkSchema = z
  .object({
    ...checkFields,
    alreadyPasses: z.optional(z.boolean()),
    /** Each recording is also run in a mirrored level. */
    mirrored: z.optional(z.boolean()),
  })
  .check(
    z.superRefine(({ recordings, goals }, context) => {
      const message =
        recordings.length === 0 || goals.length === 0
          ? 'A check needs a recording and a goal.'
          : goals.map((goal) => flawIn(goal, recordings)).find(Boolean);
      if (message) context.addIssue({ code: 'custom', message });
    }),
  );

export const customExerciseSchema = z
  .object({
    ...taskFields,
    scene: sceneSchema as z.ZodMiniType<Scene>,
    /** The given files, and the starter of each editable one. */
    files: programSchema,
    editable: upTo(MAX_FILES, 'source files', z.string()),
    longestStep: number.check(z.positive()),
    checks: upTo(LIMITS.checks, 'checks', checkSchema),
  })
  .check(
    z.refine(({ files }) => ENTRY in files, `The exercise has no ${ENTRY}.`),
    z.refine(
      ({ files }) => Object.keys(files).length <= MAX_FILES,
      `The exercise is over the limit of ${MAX_FILES} source files.`,
    ),
    z.refine(
      ({ files, editable }) =>
        editable.length > 0 &&
        editable.length === Object.keys(files).filter((file) => editable.includes(file)).length,
      'The files to edit have to be some of the exercise’s own.',
    ),
    z.refine(
      ({ checks }) => checks.some(({ alreadyPasses }) => !alreadyPasses),
      'The exercise has no check to earn.',
    ),
    z.refine(
      ({ checks }) =>
        ticksIn(checks.flatMap(({ recordings }) => recordings.flat())) <= LIMITS.ticksInAll,
      `The recordings together are over the limit of ${LIMITS.ticksInAll} ticks (three minutes).`,
    ),
  );

export type CustomExercise = z.infer<typeof customExerciseSchema>;
