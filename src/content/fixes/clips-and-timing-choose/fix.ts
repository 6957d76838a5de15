import {
  animation,
  atLeast,
  type FixDefinition,
  frame,
  hold,
  passesThrough,
  reaches,
} from '../../../grading/vocabulary.ts';

const JUMP = {
  player: { x: 160 },
  constants: { STEP_TICKS: 6, JUMP_SPEED: 3, GRAVITY: 0.1, RUN_SPEED: 1.5 },
};
const PLAYS = {
  ...reaches(frame, atLeast(2), { from: 8, by: 32 }),
  expected: 'The jump clip should not start again on every tick. Call `play` only once in a tick.',
};

export default {
  goal: 'Make the fox use the correct clip in every jump, and on the ground.',
  cases: [
    ...(['right', 'left'] as const).map((way) => ({
      ...JUMP,
      expected: `In a running jump to the ${way}, the clips should be run, jump, fall and run.`,
      inputs: [hold(5, way), hold(66, way, 'jump')],
      goals: [passesThrough(animation, ['run', 'jump', 'fall', 'run']), PLAYS],
    })),
    {
      ...JUMP,
      expected: 'In a jump straight up, the clips should be idle, jump, fall and idle.',
      inputs: [hold(5), hold(66, 'jump')],
      goals: [passesThrough(animation, ['idle', 'jump', 'fall', 'idle']), PLAYS],
    },
  ],
} satisfies FixDefinition;
