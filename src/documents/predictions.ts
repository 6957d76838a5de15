/** The questions in a lesson, and a learner's answers to them. */
import * as z from 'zod/mini';
import { idSchema } from './document.ts';
import { text } from './fields.ts';
import { MAX_LENGTH } from './limits.ts';

export interface Question {
  lesson: string;
  id: string;
  text: string;
  choices: { text: string; right: boolean }[];
}

/**
 * A learner's answer. It holds the words of the choice, and not its position, so that it means the
 * same after a release has reordered or reworded the choices.
 */
export const predictionSchema = z.object({
  lesson: idSchema,
  question: idSchema,
  choice: text(MAX_LENGTH.choice),
  right: z.boolean(),
});

export type Prediction = z.infer<typeof predictionSchema>;
