import {
  always,
  type FixDefinition,
  hold,
  near,
  speed,
  standsStill,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the fox move up and down too, at `WALK_SPEED`.',
  cases: (['up', 'down', 'left', 'right'] as const).map((way) => ({
    expected: `The fox should move ${way} at \`WALK_SPEED\` while ${way} is held, and then stop.`,
    constants: { WALK_SPEED: 2 },
    inputs: [hold(10, way), hold(5)],
    goals: [always(speed(way), near(2, 0.01), { from: 2, to: 10 }), standsStill({ from: 12 })],
  })),
} satisfies FixDefinition;
