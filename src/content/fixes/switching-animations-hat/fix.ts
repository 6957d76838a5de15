import {
  animation,
  type FixDefinition,
  hold,
  passesThrough,
  picture,
} from '../../../grading/vocabulary.ts';

/** Stands, and then plays one whole run. The set changes in the middle of it. */
const passing = (way: 'left' | 'right', strips: string[]) => ({
  constants: { WALK_SPEED: 1.5, PLAY_RATE: 1 },
  inputs: [hold(35), hold(30, way)],
  goals: [
    passesThrough(animation, strips, { from: 37 }),
    passesThrough(picture, [0, 1, 2, 3, 4, 5, 6, 7], { from: 37 }),
  ],
});

export default {
  goal: 'Make the run continue when the fox gets or loses the hat. A new pose must still start from its first frame.',
  cases: [
    {
      ...passing('right', ['run', 'hat-run']),
      expected: 'The run should start at its first frame, and not start again at the coin.',
      player: { x: 180, spriteSet: 'plain' },
    },
    {
      ...passing('left', ['hat-run', 'run']),
      expected: 'The run should start at its first frame, and not start again at the bush.',
      player: { x: 174, spriteSet: 'hat' },
    },
  ],
} satisfies FixDefinition;
