import {
  atLeast,
  distance,
  type FixDefinition,
  hold,
  near,
  peaks,
  reaches,
  speed,
} from '../../../grading/vocabulary.ts';

const constants = {
  COYOTE_TICKS: 9,
  BUFFER_TICKS: 6,
  JUMP_SPEED: 5,
  GRAVITY: 0.25,
  STOP_JUMP_FORCE: 0.25,
  TOP_SPEED: 2.5,
};
const jumpsFrom = (from: number) => reaches(speed('up'), atLeast(4), { from });

export default {
  goal: 'Stop the second jump in the air. An early press and a late press must still work.',
  cases: [
    ...[
      [2, 26.5],
      [8, 39],
    ].map(([ticks, height]) => ({
      expected: 'Two quick presses should give only one jump.',
      constants,
      inputs: [hold(2), hold(ticks, 'jump'), hold(1), hold(22, 'jump')],
      goals: [peaks(distance('up'), near(height, 5))],
    })),
    {
      expected: 'A press just after the fox runs off the wall should still start a jump.',
      constants,
      player: { x: 222, y: 80, vx: 2.5 },
      inputs: [hold(10, 'right'), hold(5, 'right', 'jump')],
      goals: [jumpsFrom(11)],
    },
    {
      expected: 'A press just before the fox lands should still start a jump.',
      constants,
      inputs: [hold(2), hold(30, 'jump'), hold(5), hold(15, 'jump')],
      goals: [jumpsFrom(38)],
    },
  ],
} satisfies FixDefinition;
