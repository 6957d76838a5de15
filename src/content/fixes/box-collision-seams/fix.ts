import {
  atLeast,
  distance,
  type FixDefinition,
  hold,
  neverInWall,
  reaches,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the fox slide along the bottom wall in both directions, without stopping.',
  cases: (['left', 'right'] as const).map((way) => ({
    expected: `The fox should slide ${way} along the wall, past every seam.`,
    player: { x: 336, y: 320 },
    constants: { WALK_SPEED: 1.5 },
    inputs: [hold(60, way, 'down')],
    goals: [neverInWall(), reaches(distance(way), atLeast(55))],
  })),
} satisfies FixDefinition;
