import {
  always,
  at,
  atLeast,
  type FixDefinition,
  facing,
  hold,
  is,
  speed,
  standsStill,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the fox move right only while the right arrow key is held.',
  cases: [
    {
      expected: 'With no key held, the fox should stand still.',
      inputs: [hold(10)],
      goals: [standsStill({})],
    },
    {
      expected: 'The fox should move left and right, and face the way that it moves.',
      inputs: [hold(10, 'left'), hold(10, 'right'), hold(5)],
      goals: [
        always(speed('left'), atLeast(0.1), { from: 2, to: 10 }),
        at(10, facing, is('left')),
        always(speed('right'), atLeast(0.1), { from: 12, to: 20 }),
        at(20, facing, is('right')),
        standsStill({ from: 22 }),
      ],
    },
  ],
} satisfies FixDefinition;
