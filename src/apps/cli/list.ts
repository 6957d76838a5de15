import { exerciseIds, getExercise, labIds } from '../../content/catalogue.ts';
import { lessonIds } from '../../content/course.ts';

export function list({ json }: { json?: boolean }): void {
  const lessons = lessonIds.map((id) => ({ id, url: `/lessons/${id}/` }));
  const exercises = exerciseIds.map((id) => ({ id, lesson: getExercise(id).lesson }));
  if (json) {
    console.log(JSON.stringify({ lessons, labs: labIds.map((id) => ({ id })), exercises }));
    return;
  }
  console.log('Lessons');
  for (const { id, url } of lessons) console.log(`  ${id.padEnd(24)}${url}`);
  console.log('Labs');
  for (const id of labIds) console.log(`  ${id}`);
  console.log('Exercises');
  for (const { id, lesson } of exercises) console.log(`  ${id.padEnd(23)} ${lesson}`);
}
