import { expect, test } from 'vitest';
import { answersTo, getExercise } from '../../../src/content/catalogue.ts';
import { grade } from '../../../src/grading/grade.ts';
import { newSandbox } from '../../support/sandbox.ts';

test.each([
  'const DRIVE_SPEED = 1.5, TURN_RATE = 3;',
  '  export const DRIVE_SPEED: number =\n    3\n    / 2\n  const TURN_RATE = 3',
])('a right answer that declares %j gets full marks', async (declarations) => {
  const [[file, plain]] = Object.entries(answersTo('tank-controls').solution);
  const text = plain.replace(/const DRIVE_SPEED.*TURN_RATE = 3;/s, declarations);
  expect(text).not.toBe(plain);
  const verdict = await grade(getExercise('tank-controls'), { [file]: text }, newSandbox());
  expect(verdict).toEqual({ failures: {}, score: 1, timedOut: false });
});
