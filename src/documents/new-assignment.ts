import { sizeOf } from '../engine/take.ts';
import { type Assignment, assignmentSchema } from './assignment.ts';
import { explainIssue, headerOf } from './document.ts';
import { newId } from './entry.ts';
import { MAX_FILE_BYTES } from './limits.ts';

export const USUAL_POINTS = 10;
/** Every hand-in carries the assignment, and needs room for the answers too. */
const ASSIGNMENT_BYTES = MAX_FILE_BYTES / 2;

export function refuseIfTooLarge(content: object): void {
  const size = sizeOf(JSON.stringify(content, null, 2));
  if (size <= ASSIGNMENT_BYTES) return;
  throw new Error(
    `The code, levels and art come to ${(size / 1e6).toFixed(1)} MB, and an assignment holds at most ${ASSIGNMENT_BYTES / 1e6} MB.`,
  );
}

/** Without any hints that it does not offer, since students can read whatever they are sent. */
export function asOffered(assignment: Assignment): Assignment {
  if (assignment.hints) return assignment;
  const exercises = assignment.exercises.map((each) =>
    each.own ? { ...each, own: { ...each.own, hints: [] } } : each,
  );
  return { ...assignment, exercises };
}

/** Checks a teacher's choices, and gives them an id that no other assignment has. */
export function newAssignment(choices: Omit<Assignment, 'id'>): Assignment {
  const { data, error } = assignmentSchema.safeParse({ ...choices, id: newId() });
  if (error) throw new Error(explainIssue(error.issues[0]));
  refuseIfTooLarge(data);
  return data;
}

/** The same with its format and version, for a link or a file. */
export function documentOf(assignment: Assignment): object {
  return { ...headerOf('framestep-assignment'), ...asOffered(assignment) };
}
