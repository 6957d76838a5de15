import {
  always,
  at,
  atMost,
  distance,
  type FixDefinition,
  hold,
  near,
} from '../../../grading/vocabulary.ts';

const constants = { GRAVITY: 0.21875, JUMP_SPEED: 4, FALL_LIMIT: 16 };
const inputs = [hold(2), hold(1, 'jump'), hold(57)];
const height = distance('up');

export default {
  goal: 'Let the fox land on a ledge only if its feet were above that ledge.',
  cases: [
    {
      expected: 'The fox should jump through the low ledge, and land on it.',
      constants,
      inputs,
      goals: [always(height, near(32, 0.01), { from: 40 })],
    },
    {
      expected: 'Under the high ledge, the fox should jump and then fall back to the ground.',
      constants,
      player: { x: 168 },
      inputs,
      goals: [
        at(20, height, near(38, 2)),
        always(height, atMost(40)),
        at(60, height, near(0, 0.01)),
      ],
    },
    {
      expected: 'If its feet are 2 px below the top of a ledge, the fox should keep falling.',
      constants,
      player: { x: 168, y: 66 },
      inputs: [hold(40)],
      goals: [at(40, distance('down'), near(46, 0.01))],
    },
  ],
} satisfies FixDefinition;
