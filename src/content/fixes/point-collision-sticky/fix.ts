import {
  atLeast,
  distance,
  type FixDefinition,
  hold,
  neverInWall,
  reaches,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the fox slide along walls, and never enter one.',
  cases: [
    {
      expected: 'With right and down held, the fox should slide down the wall on its right.',
      player: { x: 175, y: 56 },
      constants: { WALK_SPEED: 1.5 },
      inputs: [hold(30, 'right', 'down')],
      goals: [neverInWall(), reaches(distance('down'), atLeast(28))],
    },
    {
      expected: 'With left and up held, the fox should slide left along the top wall.',
      player: { x: 150, y: 16 },
      constants: { WALK_SPEED: 1.5 },
      inputs: [hold(30, 'left', 'up')],
      goals: [neverInWall(), reaches(distance('left'), atLeast(28))],
    },
    {
      expected: 'The fox should slide past the corner of a block.',
      level: { rows: ['...', '.#.', '...'], left: 0, top: 0 },
      player: { x: 15, y: 15 },
      constants: { WALK_SPEED: 1.5 },
      inputs: [hold(10, 'right', 'down')],
      goals: [
        {
          ...neverInWall(),
          expected:
            'The fox enters the corner of a block. Finish one axis before you check the other.',
        },
      ],
    },
  ],
} satisfies FixDefinition;
