import {
  always,
  type FixDefinition,
  facing,
  hold,
  is,
  standsStill,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the fox keep its facing when it stops.',
  after: 'clips-and-timing-choose',
  cases: (['left', 'right'] as const).map((way) => ({
    expected: `After it runs ${way}, the fox should stop and still face ${way}.`,
    player: { x: 160, flipped: way === 'right' },
    constants: { RUN_SPEED: 1.5, GRIP: 0.25 },
    inputs: [hold(10, way), hold(15)],
    goals: [standsStill({ from: 20 }), always(facing, is(way), { from: 2 })],
  })),
} satisfies FixDefinition;
