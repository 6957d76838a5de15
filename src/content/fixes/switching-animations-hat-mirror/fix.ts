import {
  always,
  between,
  type FixDefinition,
  facing,
  frame,
  hold,
  is,
  passesThrough,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the fox run and stand facing left, using only the frames that face right.',
  after: 'switching-animations-hat',
  cases: [
    {
      expected: 'Running left, the fox should face left, and use frames 0 to 7. Is `FLIP_LEFT` 1?',
      constants: { PLAY_RATE: 1 },
      inputs: [hold(30, 'left')],
      goals: [always(facing, is('left')), passesThrough(frame, [0, 1, 2, 3, 4, 5, 6, 7])],
    },
    {
      expected: 'Standing after a run left, the fox should face left, and use frames 0 to 3.',
      inputs: [hold(2, 'left'), hold(20)],
      goals: [always(facing, is('left')), always(frame, between(0, 3))],
    },
    ...(['right', 'up', 'down'] as const).map((way) => ({
      expected: `When the fox turns ${way}, it should face ${way}.`,
      inputs: [hold(2, 'left'), hold(4, way)],
      goals: [always(facing, is(way), { from: 4 })],
    })),
  ],
} satisfies FixDefinition;
