import {
  always,
  atLeast,
  distance,
  type FixDefinition,
  field,
  hold,
  is,
  reaches,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'Keep the fox on the ground for the whole demo. It must still fall from a step that is one tile high.',
  cases: [
    {
      expected: 'The fox should run over the hills, with `grounded` true on every tick.',
      goals: [always(field('grounded'), is(true)), reaches(distance('right'), atLeast(400))],
    },
    {
      expected:
        'At a step that is 16 px high, the fox should fall. It should not be moved down in one tick.',
      level: {
        rows: ['............', '............', '............', '####........', '############'],
        curves: [],
      },
      player: { x: 32, y: 29 },
      inputs: [hold(30, 'right')],
      goals: [reaches(field('grounded'), is(false))],
    },
  ],
} satisfies FixDefinition;
