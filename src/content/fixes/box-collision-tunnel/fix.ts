import {
  type FixDefinition,
  hold,
  neverThroughWall,
  stopsAtWall,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the wall stop the fox at any `WALK_SPEED`.',
  cases: [14, 24, 40, 200].map((WALK_SPEED) => ({
    expected: `At ${WALK_SPEED} px a tick, the fox should reach the wall and stop there.`,
    constants: { WALK_SPEED },
    inputs: [hold(3, 'right')],
    goals: [neverThroughWall(), stopsAtWall('right', { from: 2 })],
  })),
} satisfies FixDefinition;
