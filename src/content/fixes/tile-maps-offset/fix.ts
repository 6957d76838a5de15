import { at, type FixDefinition, hold, near, watched } from '../../../grading/vocabulary.ts';

export default {
  after: 'tile-maps-negative',
  goal: 'Make `offsetOf` give the distance from the start of the cell, on both sides of zero.',
  cases: [
    [-15, 1],
    [-16, 0],
    [-33, 15],
    [43, 11],
  ].map(([x, offset]) => ({
    expected: `When \`x\` is ${x}, the offset should be ${offset}.`,
    player: { x },
    inputs: [hold(1)],
    goals: [at(1, watched('offset'), near(offset, 0.01))],
  })),
} satisfies FixDefinition;
