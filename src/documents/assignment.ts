import * as z from 'zod/mini';
import { text } from './custom-checks.ts';
import { customExerciseSchema } from './custom-exercise.ts';
import { idSchema } from './document.ts';

export const TITLE_LETTERS = 120;
export const INSTRUCTION_LETTERS = 5000;
const MAX_CUSTOM = 20;

/** What a teacher sets. It names built-in exercises and carries their own, and holds no solution. */
export const assignmentSchema = z.object({
  id: idSchema,
  title: text(TITLE_LETTERS),
  instructions: z._default(text(INSTRUCTION_LETTERS), ''),
  due: z.optional(z.iso.date('The due date is not written as year-month-day.')),
  hints: z._default(z.boolean(), true),
  solutions: z._default(z.boolean(), false),
  exercises: z
    .array(
      z.object({
        id: idSchema,
        revision: z.optional(z.string()),
        points: z._default(z.number().check(z.positive(), z.lte(1000)), 10),
        own: z.optional(customExerciseSchema),
      }),
    )
    .check(
      z.minLength(1, 'It has no exercises.'),
      z.refine(
        (all) => new Set(all.map(({ id }) => id)).size === all.length,
        'It lists an exercise twice.',
      ),
      z.refine(
        (all) => all.filter(({ own }) => own).length <= MAX_CUSTOM,
        `It is over the limit of ${MAX_CUSTOM} of a teacher’s own exercises.`,
      ),
    ),
});

export type Assignment = z.infer<typeof assignmentSchema>;
