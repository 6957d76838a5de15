import {
  always,
  at,
  distance,
  type FixDefinition,
  field,
  frame,
  hold,
  is,
  near,
} from '../../../grading/vocabulary.ts';

/** How much too high each frame of the art is, in px. */
const DROPS = [0, 3, 4, 0, 0, 4, 2, 0];

export default {
  goal: 'Put the feet on the line, to within 1 px. Do not move frames 3 and 7: a running fox really is in the air there.',
  cases: [
    {
      expected: 'The fox should keep running, and its `y` should not change.',
      constants: { PLAY_RATE: 1 },
      inputs: [hold(32)],
      goals: [
        always(distance('down'), near(0, 0)),
        ...DROPS.flatMap((drop, index) => [
          at(4 * index + 2, frame, is(index)),
          {
            ...at(4 * index + 2, field('offsetY'), near(drop, 1)),
            expected: drop
              ? `In frame ${index}, the feet should touch the line.`
              : `Frame ${index} was already correct, so it should not move.`,
          },
        ]),
      ],
    },
  ],
} satisfies FixDefinition;
