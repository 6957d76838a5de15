import {
  always,
  atLeast,
  type FixDefinition,
  hold,
  speed,
  standsStill,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the fox stop when you release a key while the chat has the focus.',
  cases: (['right', 'up'] as const).map((way) => ({
    expected: `The fox should move ${way}, stop when the key is released in the chat, and move again on the next press.`,
    constants: { WALK_SPEED: 1.5 },
    // In this lab, jump gives the chat the focus.
    inputs: [hold(8, way), hold(4, way, 'jump'), hold(6, 'jump'), hold(6), hold(6, way)],
    goals: [
      always(speed(way), atLeast(1), { from: 2, to: 8 }),
      standsStill({ from: 14, to: 24 }),
      always(speed(way), atLeast(1), { from: 26 }),
    ],
  })),
} satisfies FixDefinition;
