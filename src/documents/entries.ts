/** What a learner saves. Each entry's owner is a student's profile. */
import * as z from 'zod/mini';
import { assignmentSchema } from './assignment.ts';
import { programSchema } from './document.ts';
import { entryOf } from './entry.ts';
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
  entryOf('student', { name: z.string(), number: z.string() }),
  // Its id is one of those by which work files know this profile.
  entryOf('profile', {}),
  // Its item is another profile here, which could be the same student's. They are asked until they answer.
  entryOf('similar', { answered: z.boolean() }),
  // No files at all means the lesson's original.
  entryOf('version', { files: programSchema, ...versionFields }),
  entryOf('score', { score: z.number() }),
  entryOf('passed', {}),
  entryOf('hint', {}),
  entryOf('prediction', { prediction: predictionSchema }),
  entryOf('place', { place: placeSchema }),
  entryOf('assignment', { details: assignmentSchema }),
  // Whether an assignment's lessons open inside it.
  entryOf('working', { active: z.boolean() }),
  // These three, with the versions of its code, make a project. See storage/project-store.ts.
  entryOf('project', { name: z.string() }),
  entryOf('design', {
    json: z.string(),
    images: z.record(z.string(), z.string()),
    ...versionFields,
  }),
  entryOf('image', { url: z.string() }),
  entryOf('deleted', {}),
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
