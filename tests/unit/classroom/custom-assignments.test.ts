import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { assignmentSchema } from '../../../src/documents/assignment.ts';
import { readDocument } from '../../../src/documents/document.ts';
import { documentOf, newAssignment } from '../../../src/documents/new-assignment.ts';
import { exerciseOf } from '../../../src/grading/custom-exercises.ts';
import { grade } from '../../../src/grading/grade.ts';
import { CUSTOM_SAMPLE, customAssignment, jumpingAt } from '../../support/custom-exercise.ts';
import { newSandbox } from '../../support/sandbox.ts';

const read = (text) => readDocument(text, 'framestep-assignment', assignmentSchema);

test('the frozen sample opens whole, and marks as it did', async () => {
  const { format, version, ...content } = customAssignment();
  const assignment = read(readFileSync(CUSTOM_SAMPLE, 'utf8'));
  expect(assignment).toMatchObject(content);

  const exercise = exerciseOf('x', assignment.exercises[0].own);
  const scores = [];
  for (const speed of [0, 4.5, 5.6])
    scores.push((await grade(exercise, jumpingAt(speed), newSandbox())).score);
  expect(scores).toEqual([0, 0.5, 1]);
});

test('hints that are not offered stay with the teacher', () => {
  const assignment = newAssignment({ ...customAssignment(), hints: false });
  const [hint] = assignment.exercises[0].own.hints;
  expect(JSON.stringify(documentOf({ ...assignment, hints: true }))).toContain(hint);
  expect(JSON.stringify(documentOf(assignment))).not.toContain(hint);
});

test('an assignment too large for its hand-ins to carry is refused', () => {
  const assignment = customAssignment();
  assignment.exercises[0].own.scene.skin.images.coin += 'A'.repeat(10e6);
  expect(() => newAssignment(assignment)).toThrow('holds at most 10 MB');
});

const goal = (own) => own.checks[0].goals[0];
const many = (length, item) => Array(length).fill(item);

test.each([
  [(own) => (goal(own).to = 9999), 'A goal looks at ticks 1 to 9999'],
  [(own) => (goal(own).from = 0), 'A goal looks at ticks 0'],
  [(own) => (goal(own).rule = 'constructor'), 'a rule that this Framestep does not know'],
  [(own) => (goal(own).measure.of = 'layerFlaw'), 'a measure that this Framestep does not know'],
  [(own) => (goal(own).want = {}), 'needs a value'],
  [(own) => (goal(own).expected = { html: '<b>' }), 'goals.0.expected` is missing or wrong'],
  [(own) => (own.checks[0].goals = many(9, goal(own))), 'limit of 8 goals'],
  [(own) => (own.checks[0].recordings = many(200_000, [{ ticks: 1 }])), 'limit of 4 recordings'],
  [(own) => (own.checks[0].recordings = [[{ ticks: 1e9 }]]), 'limit of 1800 ticks'],
  [(own) => (own.checks[0].recordings = []), 'needs a recording'],
  [
    (own) => (own.checks = many(7, { ...own.checks[0], recordings: [[{ ticks: 1800 }]] })),
    'three minutes',
  ],
  [(own) => (own.checks = many(11, own.checks[0])), 'limit of 10 checks'],
  [(own) => (own.checks = [{ ...own.checks[0], alreadyPasses: true }]), 'no check to earn'],
  [(own) => (own.editable = ['../arc.ts']), 'The files to edit'],
  [(own) => delete own.files['update.ts'], 'no update.ts'],
  [(own) => (own.scene.player.mask.width = 1e6), 'limit of 16 tiles'],
  [(own) => (own.scene.player.notes = 'x'.repeat(500_000)), 'limit of 500 KB'],
  [(own) => (own.scene.level.left = 1e9), 'a million tiles'],
  [(own) => (own.scene.skin.images.coin = '/favicon.svg'), 'skin.images.coin'],
])('a damaged exercise is refused with its cause: %#', (spoil, cause) => {
  const assignment = customAssignment();
  spoil(assignment.exercises[0].own);
  expect(() => read(JSON.stringify(assignment))).toThrow(cause);
});
