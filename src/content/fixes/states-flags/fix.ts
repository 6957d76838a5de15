import {
  always,
  animation,
  atLeast,
  type FixDefinition,
  hold,
  is,
  speed,
  standsStill,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'When you hold X and C together, make the fox continue the move that started first.',
  cases: [
    {
      expected: 'If you hold X first and then C, the fox should continue to roll.',
      constants: { ROLL_SPEED: 3 },
      inputs: [hold(5, 'dash'), hold(10, 'dash', 'attack')],
      goals: [always(animation, is('roll'), { from: 2 }), always(speed(), atLeast(1), { from: 2 })],
    },
    {
      expected: 'If you hold C first and then X, the fox should stand still and attack.',
      constants: { ROLL_SPEED: 3 },
      inputs: [hold(5, 'attack'), hold(10, 'dash', 'attack')],
      goals: [always(animation, is('attack'), { from: 2 }), standsStill({ from: 1 })],
    },
  ],
} satisfies FixDefinition;
