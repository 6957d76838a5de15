/** The frozen assignment with a teacher's own exercise, and work on it. */
import { readFileSync } from 'node:fs';
import { workFile } from './classroom.ts';

export const CUSTOM_SAMPLE = 'tests/samples/own-assignment-1.json';

export const customAssignment = () => JSON.parse(readFileSync(CUSTOM_SAMPLE, 'utf8'));

/** Its starter never leaves the ground. */
export function jumpingAt(speed) {
  const starter = customAssignment().exercises[0].own.files['arc.ts'];
  return { 'arc.ts': starter.replace('// Your code goes here.', `player.vy = -${speed};`) };
}

/** The same assignment, with goals that any code meets. */
export function madeEasy(assignment) {
  const easy = structuredClone(assignment);
  for (const check of easy.exercises.find(({ own }) => own).own.checks) {
    check.goals = [{ rule: 'always', measure: { of: 'coins' }, want: { min: 0 } }];
  }
  return easy;
}

/** A hand-in that carries its own copy of the assignment, and claims full marks. */
export function handInWith(details, name, files) {
  const { id } = details.exercises.find(({ own }) => own);
  const more = {
    exercises: { [id]: { files, score: 1, passed: true } },
    assignments: { [details.id]: { details } },
  };
  return workFile(details.id, name, {}, more);
}
