import type { Assignment } from '../../documents/assignment.ts';
import { documentOf, newAssignment, USUAL_POINTS } from '../../documents/new-assignment.ts';
import { exerciseNamed, isFile, readAssignment } from './exercise-named.ts';
import { UsageError } from './usage-error.ts';

interface Options {
  title: string;
  instructions?: string;
  due?: string;
  hints: boolean;
  solutions?: boolean;
}

/** An exercise's id, with its points after a colon if they are not the usual, or all of a file's. */
async function exercisesIn(pick: string): Promise<Assignment['exercises']> {
  if (isFile(pick)) {
    const { exercises } = await readAssignment(pick);
    return exercises.map((each) =>
      each.own ? each : { ...each, revision: exerciseNamed(each.id).revision },
    );
  }
  const [id, points = USUAL_POINTS] = pick.split(':');
  if (!(Number(points) > 0)) throw new UsageError(`${pick}: points are a number above 0.`);
  return [{ id, revision: exerciseNamed(id).revision, points: Number(points) }];
}

export async function assign(
  picks: string[],
  { instructions = '', solutions = false, ...rest }: Options,
): Promise<void> {
  const exercises = (await Promise.all(picks.map(exercisesIn))).flat();
  try {
    const assignment = newAssignment({ ...rest, instructions, solutions, exercises });
    console.log(JSON.stringify(documentOf(assignment), null, 2));
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}
