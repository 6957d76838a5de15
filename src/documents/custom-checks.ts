/** The recordings and goals of a teacher's own exercise. The limits bound what judging can cost. */
import * as z from 'zod/mini';
import { ACTIONS } from '../engine/api/input.ts';
import type { InputSpan } from './scenario.ts';

export const LIMITS = {
  checks: 10,
  /** These two are in one check. */
  recordings: 4,
  goals: 8,
  hints: 10,
  ticksInOne: 1800,
  ticksInAll: 10_800,
};
export const LETTERS = { title: 120, brief: 5000, sentence: 1000, name: 60 };

export const text = (most: number): z.ZodMiniString<string> =>
  z.string().check(z.maxLength(most, `The text is over the limit of ${most} characters.`));

/** A longer list goes no further, so that no later rule has to work through it. */
export const upTo = <Item extends z.ZodMiniType>(
  most: number,
  what: string,
  item: Item,
): z.ZodMiniArray<Item> =>
  z
    .array(item)
    .check(z.maxLength(most, { error: `It is over the limit of ${most} ${what}.`, abort: true }));

export function ticksIn(spans: InputSpan[]): number {
  return spans.reduce((sum, { ticks }) => sum + ticks, 0);
}

/** The rules and measures that a teacher's goal may use. The grader knows these and more. */
const RULES = ['always', 'reaches', 'ends', 'peaks', 'passesThrough', 'lasts', 'changes'] as const;
const MEASURES = [
  ...(['flag', 'place', 'coins', 'height', 'sentBack', 'step', 'distance', 'gap'] as const),
  ...(['depth', 'crossed', 'state', 'animation', 'facing', 'field', 'watch', 'actors'] as const),
  ...(['onScreen', 'cameraSpeed', 'overhang'] as const),
];

const number = z.number();
const point = z.tuple([number, number]);
const tick = z.optional(z.int());

const wantSchema = z.object({
  min: z.optional(number),
  max: z.optional(number),
  oneOf: z.optional(upTo(40, 'values', z.union([number, z.boolean(), text(LETTERS.name)]))),
});

export const goalSchema = z.object({
  rule: z.enum(RULES, 'It has a goal with a rule that this Framestep does not know.'),
  measure: z.object({
    of: z.enum(MEASURES, 'It has a goal with a measure that this Framestep does not know.'),
    way: z.optional(z.literal([0, 90, 180, 270])),
    name: z.optional(text(LETTERS.name)),
    actor: z.optional(z.int().check(z.gte(0))),
    place: z.optional(point),
  }),
  want: wantSchema,
  from: tick,
  to: tick,
  ticks: z.optional(wantSchema),
  expected: z.optional(text(LETTERS.sentence)),
});

export type CustomGoal = z.infer<typeof goalSchema>;

const recordingSchema = z
  .array(
    z.object({
      ticks: z.int().check(z.gte(1)),
      hold: z.optional(upTo(ACTIONS.length, 'actions', z.enum(ACTIONS))),
      pointer: z.optional(point),
    }),
  )
  .check(
    z.minLength(1, 'A recording is empty.'),
    z.refine(
      (spans) => ticksIn(spans) <= LIMITS.ticksInOne,
      `A recording is over the limit of ${LIMITS.ticksInOne} ticks.`,
    ),
  );

/** Every goal has to hold in every recording. */
export const checkFields = {
  title: text(LETTERS.title),
  question: text(LETTERS.sentence),
  recordings: upTo(LIMITS.recordings, 'recordings in a check', recordingSchema),
  goals: upTo(LIMITS.goals, 'goals in a check', goalSchema),
};

/** Why a goal cannot be judged on these recordings, if it cannot. */
export function flawIn(goal: CustomGoal, recordings: InputSpan[][]): string | undefined {
  const { rule, measure, want, ticks = {} } = goal;
  const last = Math.min(LIMITS.ticksInOne, ...recordings.map(ticksIn));
  const { from = 1, to = last } = goal;
  if (from < 1 || from > to || to > last) {
    return `A goal looks at ticks ${from} to ${to}, but a recording has ticks 1 to ${last}.`;
  }
  if ((measure.of === 'field' || measure.of === 'watch') && !measure.name) {
    return 'A goal needs the name of what it measures.';
  }
  for (const { min, max, oneOf } of rule === 'lasts' ? [want, ticks] : [want]) {
    const empty = oneOf ? oneOf.length === 0 : min === undefined && max === undefined;
    if (empty) return 'A goal needs a value to compare with.';
    if ((min ?? -Infinity) > (max ?? Infinity)) return 'A goal’s range runs from high to low.';
  }
  return undefined;
}
