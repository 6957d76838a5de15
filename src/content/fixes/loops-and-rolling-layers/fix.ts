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
  goal: 'Make the fox run around the whole loop and out of the other side, in both directions.',
  cases: (['right', 'left'] as const).map((way) => ({
    expected: `Going ${way}, the fox should run around the loop and out, without leaving the ground.`,
    player: way === 'left' ? { x: 584, groundSpeed: -10 } : {},
    inputs: [hold(90, way)],
    goals: [
      always(field('grounded'), is(true)),
      reaches(field('mode'), is('ceiling')),
      reaches(distance(way), atLeast(380)),
    ],
  })),
} satisfies FixDefinition;
