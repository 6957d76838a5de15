import {
  always,
  at,
  atLeast,
  between,
  type FixDefinition,
  field,
  hold,
  near,
  speed,
} from '../../../grading/vocabulary.ts';

const x = field('x');

export default {
  goal: 'Make the fox stop moving left when `player.x` is 20 or less.',
  cases: [
    {
      expected: 'Walking left, the fox should stop where `player.x` is about 20.',
      constants: { WALK_SPEED: 2 },
      player: { x: 60 },
      inputs: [hold(40, 'left')],
      goals: [always(x, between(15, 22), { from: 25 })],
    },
    {
      expected:
        'Running left, the fox should stop there too, even if `player.x` is never exactly 20.',
      player: { x: 63 },
      inputs: [hold(20, 'left', 'dash')],
      goals: [always(x, between(15, 25), { from: 12 })],
    },
    {
      expected: 'From there, the fox should still move right, and stop at about 300.',
      player: { x: 18 },
      inputs: [hold(80, 'right', 'dash')],
      goals: [at(3, speed('right'), atLeast(1)), at(80, x, near(300, 5))],
    },
  ],
} satisfies FixDefinition;
