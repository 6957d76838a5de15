import {
  always,
  atLeast,
  distance,
  type FixDefinition,
  facing,
  hold,
  is,
  reaches,
  standsStill,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the fox keep its facing when you release the keys.',
  cases: (['left', 'up', 'down', 'right'] as const).map((way) => ({
    expected: `After it runs ${way}, the fox should stop and still face ${way}.`,
    constants: { WALK_SPEED: 1.5 },
    inputs: [hold(8, way), hold(8)],
    goals: [
      reaches(distance(way), atLeast(8)),
      standsStill({ from: 10 }),
      always(facing, is(way), { from: 2 }),
    ],
  })),
} satisfies FixDefinition;
