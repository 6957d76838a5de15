import {
  at,
  between,
  distance,
  type FixDefinition,
  gap,
  hold,
  near,
  neverInWall,
} from '../../../grading/vocabulary.ts';

const constants = { ACCELERATION: 0.046875, TOP_SPEED: 16 };

export default {
  goal: 'Make the ball move only as far as its speed, so that it stays in the ring.',
  cases: [
    ...(['right', 'left'] as const).map((way) => ({
      expected: `After 128 ticks of rolling ${way}, the ball should have gone 387 px, as the ring has.`,
      constants,
      inputs: [hold(128, way)],
      goals: [at(20, distance(way), near(9.84, 1)), at(128, distance(way), near(387, 1))],
    })),
    {
      expected: 'At 16 px a tick, the ball should still stop at the wall.',
      constants,
      player: { x: 1190, vx: 16 },
      inputs: [hold(10, 'right')],
      goals: [neverInWall(), at(10, gap('right'), between(0, 5))],
    },
  ],
} satisfies FixDefinition;
