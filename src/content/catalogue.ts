/** The labs and exercises, read from their folders at build time. No page's script imports this. */
export { answersTo, exerciseIds, getExercise, revisionRecordOf } from './exercises.ts';
export { getLab, labIds } from './labs.ts';
