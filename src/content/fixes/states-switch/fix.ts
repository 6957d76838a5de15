import {
  always,
  animation,
  atLeast,
  distance,
  type FixDefinition,
  hold,
  is,
  passesThrough,
  reaches,
  standsStill,
  state,
} from '../../../grading/vocabulary.ts';

const inputs = [hold(5, 'dash'), hold(10, 'dash', 'attack'), hold(5, 'dash')];

export default {
  goal: 'Add a transition: a press of C during a roll ends the roll, and starts an attack.',
  cases: [
    {
      expected: 'The state should go from `roll` to `attack`, and to `move` when you release C.',
      inputs,
      goals: [
        passesThrough(state, ['roll', 'attack', 'move']),
        {
          ...always(animation, is('attack'), { from: 7, to: 15 }),
          expected: 'The state changes. The fox should also play the `attack` animation.',
        },
        { ...standsStill({ from: 7, to: 15 }), expected: 'The fox should stop while it attacks.' },
      ],
    },
    {
      expected: 'Without C, the fox should still roll until you release X.',
      inputs: [hold(15, 'dash'), hold(3)],
      goals: [passesThrough(state, ['roll', 'move']), reaches(distance(), atLeast(10))],
    },
  ],
} satisfies FixDefinition;
