import * as z from 'zod/mini';
import { customExerciseSchema } from './custom-exercise.ts';
import { idSchema } from './document.ts';
import { text } from './fields.ts';
import { MAX_CUSTOM_EXERCISES, MAX_LENGTH } from './limits.ts';

/** What a teacher sets. It names built-in exercises and carries their own, and holds no solution. */
export const assignmentSchema = z.object({
  id: idSchema,
  title: text(MAX_LENGTH.title),
  instructions: z._default(text(MAX_LENGTH.brief), ''),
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
        (all) => all.filter(({ own }) => own).length <= MAX_CUSTOM_EXERCISES,
        `It is over the limit of ${MAX_CUSTOM_EXERCISES} of a teacher’s own exercises.`,
      ),
    ),
});

export type Assignment = z.infer<typeof assignmentSchema>;
