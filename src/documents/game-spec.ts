/** The parts of a scene that several formats hold. */
import * as z from 'zod/mini';
import { ACTIONS } from '../engine/api/input.ts';
import { TICKS_PER_SECOND } from '../engine/api/maths.ts';
import { MAX_ACTORS } from '../engine/api/world.ts';
import { areaOf, MAX_CELLS } from '../engine/grid.ts';

const MAX_CELLS_SHOWN = 65_536;
const MAX_CURVES = 1000;
const MAX_TICKS = 60 * 60 * TICKS_PER_SECOND;

/** A column or a row. Much further out, adding one to a number no longer changes it. */
export const cellSchema = z
  .int()
  .check(
    z.refine(
      (cell) => Math.abs(cell) <= 1e12,
      'It is over the limit of a million million tiles from the origin.',
    ),
  );

const corner = z.tuple([z.int(), z.int()]);
const curveSchema = z.discriminatedUnion('shape', [
  z
    .strictObject({ shape: z.enum(['hill', 'ramp', 'pipe']), from: corner, to: corner })
    .check(
      z.refine(
        ({ from, to }) => from[0] !== to[0] && from[1] !== to[1],
        "A curve's two corners need different columns and different rows.",
      ),
    ),
  z.strictObject({ shape: z.literal('loop'), at: corner, radius: z.int().check(z.gte(4)) }),
]);

export const withinMostCells = z.refine<string[]>(
  (rows) => rows.length * areaOf({ rows, left: 0, top: 0 }).columns <= MAX_CELLS,
  'The level is over the limit of 4 million cells.',
);

export const levelRowsSchema = z
  .array(z.string().check(z.regex(/^[.#/\\-]*$/, 'A row may hold only . # - / and \\ as tiles.')))
  .check(withinMostCells);

export const levelSchema = z.strictObject({
  rows: levelRowsSchema,
  left: z._default(cellSchema, 0),
  top: z._default(cellSchema, 0),
  tileSize: z._default(z.int().check(z.positive()), 16),
  curves: z.optional(
    z
      .array(curveSchema)
      .check(z.maxLength(MAX_CURVES, `The level is over the limit of ${MAX_CURVES} curves.`)),
  ),
});

const number = z.number();
const size = z.number().check(z.gte(0));
const side = z.int().check(z.gte(16), z.lte(4096));

export const stageSchema = z.object({ width: side, height: side });

/** Every cell on the stage is drawn, so tiny tiles on a huge stage would hang the page. */
export const drawable = z.refine<{
  level: { tileSize: number };
  stage: z.infer<typeof stageSchema>;
}>(
  ({ level, stage }) => (stage.width * stage.height) / level.tileSize ** 2 <= MAX_CELLS_SHOWN,
  `The stage would show over the limit of ${MAX_CELLS_SHOWN.toLocaleString('en')} tiles.`,
);

/** Any of an actor's fields, and any of the program's own. */
export const actorFieldsSchema = z.partial(
  z.looseObject({
    x: number,
    y: number,
    vx: number,
    vy: number,
    speed: number,
    direction: number,
    facing: number,
    frame: number,
    localFrame: number,
    animation: z.string(),
    state: z.string(),
    animationEnded: z.boolean(),
    flipped: z.boolean(),
    grounded: z.boolean(),
    mask: z.partial(z.strictObject({ left: number, top: number, width: size, height: size })),
  }),
);

export const actorsSchema = z.array(actorFieldsSchema).check(
  z.maxLength(MAX_ACTORS, {
    error: `It is over the limit of ${MAX_ACTORS} actors.`,
    abort: true,
  }),
);

export const inputsSchema = z
  .array(
    z.strictObject({
      ticks: z.int().check(z.gte(0)),
      hold: z.optional(z.array(z.enum(ACTIONS))),
      pointer: z.optional(z.tuple([number, number])),
    }),
  )
  .check(
    z.refine(
      (spans) => spans.reduce((sum, { ticks }) => sum + ticks, 0) <= MAX_TICKS,
      `The inputs are over the limit of ${MAX_TICKS} ticks (one hour).`,
    ),
  );

export const constantsSchema = z.record(
  z.string(),
  z.union([number, z.boolean()], 'A constant is a number, true or false.'),
);
