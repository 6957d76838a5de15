import { openAsBlob } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { plainCsv } from '../classroom/csv.ts';
import { type Gradebook, gradebookOf } from '../classroom/gradebook.ts';
import { type Drop, readDrop } from '../classroom/hand-ins.ts';
import { markAll } from '../classroom/marking.ts';
import type { TeacherRecord } from '../classroom/records.ts';
import type { Dropped } from '../classroom/unpack.ts';
import type { Assignment } from '../storage/assignment.ts';
import { exerciseIn, readAssignment } from './exercise-named.ts';
import { printable } from './printable.ts';
import { newRunner } from './runner.ts';
import { UsageError } from './usage-error.ts';

export async function grade(
  assignmentPath: string,
  paths: string[],
  options: { json?: boolean; csv?: boolean },
): Promise<void> {
  const assignment = await readAssignment(assignmentPath);
  const drop = await filesUnder(paths)
    .then((files) => readDrop(files, assignment))
    .catch((error) => {
      throw new UsageError(
        error.code === 'ENOENT' ? `${error.path}: There is no such file.` : error.message,
      );
    });

  const book = await mark(assignment, drop);
  for (const { text } of book.doubts) console.error(printable(text));
  const problems = [
    ...drop.refused,
    ...book.problems.map(({ file, reason }) => ({ file, reason })),
    ...timeouts(book),
  ];
  for (const { exercise } of book.tasks.filter(({ changed }) => changed)) {
    console.error(`${exercise.id} has changed since it was assigned. It was marked as it is now.`);
  }
  if (options.json) return console.log(JSON.stringify({ students: studentsOf(book), problems }));
  if (options.csv) process.stdout.write(plainCsv(book));
  else
    for (const { name, score } of book.rows)
      console.log(`${`${score}/${book.possible}`.padStart(11)}  ${printable(name)}`);
  for (const { file, reason } of problems) console.error(printable(`${file}: ${reason}`));
}

async function filesUnder(paths: string[]): Promise<Dropped[]> {
  const files: Dropped[] = [];
  for (const path of paths) {
    if ((await stat(path)).isDirectory()) {
      const inside = (await readdir(path, { withFileTypes: true })).filter(
        (each) => each.isFile() || each.isDirectory(),
      );
      files.push(...(await filesUnder(inside.map(({ name }) => join(path, name)).sort())));
    } else files.push({ path, blob: await openAsBlob(path) });
  }
  return files;
}

/** Builds the same records that the site keeps, so both give the same gradebook. */
async function mark(assignment: Assignment, { handIns }: Drop): Promise<Gradebook> {
  const exercises = assignment.exercises.map(exerciseIn);
  const filed = { owner: assignment.id, item: '', id: '', at: 0 };
  const records: TeacherRecord[] = handIns.map((handIn) => ({ ...filed, kind: 'handIn', handIn }));
  const { rows } = gradebookOf(assignment, exercises, records);

  const runners = Array.from({ length: availableParallelism() }, newRunner);
  try {
    await markAll(
      rows.flatMap(({ cells }) => cells.map(({ handIn, task }) => ({ handIn, ...task }))),
      {
        runners,
        onMark: ({ handIn, exercise }, mark) =>
          records.push({ ...filed, kind: 'mark', item: handIn.id, id: exercise.id, mark }),
      },
    );
  } finally {
    for (const runner of runners) runner.close();
  }
  return gradebookOf(assignment, exercises, records);
}

function studentsOf({ rows, possible }: Gradebook): object[] {
  return rows.map(({ name, id, score, cells, handIn }) => ({
    name,
    id,
    score,
    possible,
    file: handIn.file,
    exercises: Object.fromEntries(cells.map(({ task, points }) => [task.exercise.id, points])),
  }));
}

function timeouts({ rows }: Gradebook): Drop['refused'] {
  return rows.flatMap(({ handIn, cells }) =>
    cells
      .filter(({ mark }) => mark?.timedOut)
      .map(({ task }) => ({
        file: handIn.file,
        reason: `The answer to ${task.exercise.id} timed out.`,
      })),
  );
}
