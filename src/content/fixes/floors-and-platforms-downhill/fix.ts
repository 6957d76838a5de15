import {
  always,
  at,
  atLeast,
  atMost,
  distance,
  type FixDefinition,
  field,
  hold,
  is,
  near,
  reaches,
} from '../../../grading/vocabulary.ts';

const constants = { GRAVITY: 0.21875, JUMP_SPEED: 4, WALK_SPEED: 3 };

export default {
  goal: 'Keep the fox on the slope while it runs down, so that it can jump there.',
  cases: [
    {
      expected: 'The fox should stay on the slope all the way down.',
      constants,
      inputs: [hold(40, 'right')],
      goals: [
        always(field('grounded'), is(true)),
        at(22, distance('down'), near(30, 1)),
        at(40, distance('right'), near(120, 0.01)),
      ],
    },
    {
      expected: 'A jump while running down the slope should rise at least 30 px.',
      constants,
      inputs: [hold(22, 'right'), hold(1, 'right', 'jump'), hold(20, 'right')],
      goals: [reaches(distance('up', 22), atLeast(30), { from: 23 })],
    },
    {
      expected:
        'The ray is too long. At the edge of a ledge, the fox should fall, and not be pulled down.',
      constants,
      level: { rows: ['......', '......', '......', '###...', '###...', '######'] },
      inputs: [hold(11, 'right')],
      goals: [always(distance('down'), atMost(8))],
    },
  ],
} satisfies FixDefinition;
