/** What a learner saves. Each entry's owner is a student's profile. */
import * as z from 'zod/mini';
import { assignmentSchema } from './assignment.ts';
import { programSchema } from './document.ts';
import { entryFields } from './entry.ts';
import { predictionSchema } from './predictions.ts';
import { placeSchema } from './work-file.ts';

export const WORK_DATABASE = 'framestep-work';
export const TEACHER_DATABASE = 'framestep-teacher';

const versionFields = {
  seen: z.optional(z.record(z.string(), z.number())),
  /** The counter when a file brought it. From then it is kept as long as a new version would be. */
  restoredAt: z.optional(z.number()),
};

export const entrySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('student'), ...entryFields, name: z.string(), number: z.string() }),
  // Its id is one of those by which work files know this profile.
  z.object({ kind: z.literal('profile'), ...entryFields }),
  // Its item is another profile here, which could be the same student's. They are asked until they answer.
  z.object({ kind: z.literal('similar'), ...entryFields, answered: z.boolean() }),
  // No files at all means the lesson's original.
  z.object({
    kind: z.literal('version'),
    ...entryFields,
    files: programSchema,
    ...versionFields,
  }),
  z.object({ kind: z.literal('score'), ...entryFields, score: z.number() }),
  z.object({ kind: z.literal('passed'), ...entryFields }),
  z.object({ kind: z.literal('hint'), ...entryFields }),
  z.object({ kind: z.literal('prediction'), ...entryFields, prediction: predictionSchema }),
  z.object({ kind: z.literal('place'), ...entryFields, place: placeSchema }),
  z.object({ kind: z.literal('assignment'), ...entryFields, details: assignmentSchema }),
  // Whether an assignment's lessons open inside it.
  z.object({ kind: z.literal('working'), ...entryFields, active: z.boolean() }),
  // These three, with the versions of its code, make a project. See storage/project-store.ts.
  z.object({ kind: z.literal('project'), ...entryFields, name: z.string() }),
  z.object({
    kind: z.literal('design'),
    ...entryFields,
    json: z.string(),
    images: z.record(z.string(), z.string()),
    ...versionFields,
  }),
  z.object({ kind: z.literal('image'), ...entryFields, url: z.string() }),
  z.object({ kind: z.literal('deleted'), ...entryFields }),
]);

export type Entry = z.infer<typeof entrySchema>;

export const KINDS = entrySchema.def.options.map((option) => option.shape.kind.def.values[0]);

/** Sorts versions so that those to keep longest come last. */
export function byArrival(a: { at: number; restoredAt?: number }, b: typeof a): number {
  return (a.restoredAt ?? a.at) - (b.restoredAt ?? b.at);
}

/** The names of the things that work is saved under. */
export const itemOf = {
  lab: (id: string): string => `lab/${id}`,
  project: (id: string): string => `project/${id}`,
  prediction: (lesson: string, question: string): string => `prediction/${lesson}/${question}`,
  exercise: (id: string, assignment?: string): string =>
    assignment ? `assignment/${assignment}/${id}` : `exercise/${id}`,
};
