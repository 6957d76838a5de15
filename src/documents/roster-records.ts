/** The teacher's records about class lists. */
import * as z from 'zod/mini';
import { entryFields } from './entry.ts';

export const rosterRecords = [
  // Its item stands for the class, so a newer list of the same class replaces it.
  z.object({ kind: z.literal('roster'), ...entryFields, name: z.string(), csv: z.string() }),
  // Its item is a hand-in's id, and its id is a roster's item.
  z.object({
    kind: z.literal('match'),
    ...entryFields,
    /** A student's key, or null for nobody on the list. Without it, an earlier match is undone. */
    row: z.optional(z.nullable(z.string())),
    /** With null: the keys of the students who were suggested at the time. */
    rejected: z.optional(z.array(z.string())),
  }),
  // Whether a student's grade in the platform is to stay. Its item is a roster's, and its id is from `keptKeyOf`.
  z.object({ kind: z.literal('keptGrade'), ...entryFields, kept: z.boolean() }),
  // An import file was downloaded. Its item is the fingerprint of the list that it was made from.
  z.object({ kind: z.literal('export'), ...entryFields }),
] as const;
