import {
  always,
  type FixDefinition,
  hold,
  near,
  speed,
  standsStill,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the fox move left, at the same speed, while the left arrow key is held.',
  cases: (['left', 'right'] as const).map((way) => ({
    expected: `The fox should move ${way} by \`SPEED\` while ${way} is held, and then stop.`,
    constants: { SPEED: 2 },
    inputs: [hold(5), hold(20, way), hold(10)],
    goals: [
      standsStill({ to: 5 }),
      always(speed(way), near(2, 0.01), { from: 7, to: 25 }),
      standsStill({ from: 27 }),
    ],
  })),
} satisfies FixDefinition;
