import {
  at,
  distance,
  type FixDefinition,
  hold,
  is,
  lasts,
  near,
  state,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the dash end when it has slowed to a stop, at any `DASH_FRICTION`.',
  cases: [0.3, 0.7, 0.25].map((DASH_FRICTION) => {
    const ticks = Math.ceil(6 / DASH_FRICTION);
    return {
      expected: `With a friction of ${DASH_FRICTION}, the dash should end after about ${ticks} ticks.`,
      constants: { DASH_SPEED: 6, DASH_FRICTION },
      inputs: [hold(1, 'dash'), hold(40)],
      goals: [
        lasts(state, is('dash'), near(ticks, 2)),
        {
          ...at(41, distance('right'), near((6 * ticks) / 2, 7)),
          expected: 'The dash should still start fast, and slow down on each tick.',
        },
      ],
    };
  }),
} satisfies FixDefinition;
