import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import {
  CUSTOM_SAMPLE,
  customAssignment,
  handInWith,
  jumpingAt,
  madeEasy,
} from '../support/custom-exercise.ts';
import { framestep, scratchFile, scratchFolder } from './command.ts';

const SAMPLE = resolve(CUSTOM_SAMPLE);

test('grade marks by the goals in the teacher’s file, whatever a hand-in carries', () => {
  const easy = madeEasy(customAssignment());
  const handIns = [
    handInWith(customAssignment(), 'Ada', jumpingAt(5.6)),
    handInWith(customAssignment(), 'Bo', jumpingAt(4.5)),
    handInWith(easy, 'Cy', jumpingAt(1)),
  ].map(scratchFile);
  const scoresBy = (path) =>
    JSON.parse(framestep(['grade', path, ...handIns, '--json']).stdout).students.map(
      ({ score }) => score,
    );
  expect(scoresBy(SAMPLE)).toEqual([10, 5, 0]);
  expect(scoresBy(scratchFile(JSON.stringify(easy)))).toEqual([10, 10, 10]);
});

test('starter and check take an exercise from an assignment file', () => {
  const folder = scratchFolder();
  expect(framestep(['starter', SAMPLE, folder, '--task', '1']).status).toBe(0);
  expect(readFileSync(join(folder, 'arc.ts'), 'utf8')).toContain('Your code goes here.');
  const check = () => framestep(['check', SAMPLE, folder, '--task', '1']);
  expect(check()).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('✗ Jumps to a height'),
  });
  writeFileSync(join(folder, 'arc.ts'), jumpingAt(5.6)['arc.ts']);
  expect(check().status).toBe(0);
});

test('assign takes every exercise of a file into a new assignment', () => {
  const { stdout } = framestep(['assign', '--title', 'Again', '--no-hints', SAMPLE, 'compass']);
  const { id, exercises } = JSON.parse(stdout);
  expect(id).not.toBe(customAssignment().id);
  expect(exercises).toMatchObject([{ own: { hints: [] } }, { id: 'bounce' }, { id: 'compass' }]);
});

test.each([
  [[], '--task 2  Bounce off the walls'],
  [['--task', '3'], 'Choose one of the exercises'],
  [['--task', '1', '--solution'], 'comes with no solution'],
])('starter %j is a usage error', (args, cause) => {
  expect(framestep(['starter', SAMPLE, scratchFolder(), ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
