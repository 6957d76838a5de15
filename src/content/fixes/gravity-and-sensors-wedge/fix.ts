import {
  at,
  atLeast,
  distance,
  type FixDefinition,
  hold,
  reaches,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the game keep running when the ball rolls into the hole. The ball must still be pushed out of the ledge.',
  cases: [
    {
      expected: 'The ball should drop into the hole, and the game should keep running.',
      player: { x: 264, y: 109, vx: 2 },
      inputs: [hold(50, 'right')],
      goals: [reaches(distance('down'), atLeast(16))],
    },
    {
      expected: 'A ball that rolls slowly off the ledge should be pushed out of it.',
      goals: [at(140, distance('right'), atLeast(26))],
    },
  ],
} satisfies FixDefinition;
