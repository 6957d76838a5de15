import {
  always,
  animation,
  type FixDefinition,
  hold,
  is,
  passesThrough,
  picture,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the legs move. A new strip must still start from its first frame.',
  cases: [
    {
      expected:
        'After the fox has stood still, its run should start at frame 0 and play to frame 7.',
      constants: { PLAY_RATE: 1 },
      inputs: [hold(35), hold(30, 'right')],
      goals: [
        always(animation, is('run'), { from: 37 }),
        passesThrough(picture, [0, 1, 2, 3, 4, 5, 6, 7], { from: 37 }),
      ],
    },
    {
      expected: 'When the fox stops, the idle strip should play from its first frame.',
      constants: { PLAY_RATE: 1 },
      inputs: [hold(10, 'left'), hold(38)],
      goals: [
        always(animation, is('idle'), { from: 12 }),
        passesThrough(picture, [0, 1, 2], { from: 12 }),
      ],
    },
  ],
} satisfies FixDefinition;
