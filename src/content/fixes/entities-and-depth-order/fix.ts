import { at, type FixDefinition, hold, is, watched } from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the tree hide the fox when the fox is behind it, but not when the fox is in front.',
  cases: [
    {
      expected: 'Just behind the tree, the fox should be hidden.',
      player: { x: 80, y: 56 },
      inputs: [hold(1)],
      goals: [at(1, watched('fox in front'), is('false'))],
    },
    {
      expected: 'Just in front of the tree, the fox should cover it.',
      player: { x: 80, y: 76 },
      inputs: [hold(1)],
      goals: [at(1, watched('fox in front'), is('true'))],
    },
  ],
} satisfies FixDefinition;
