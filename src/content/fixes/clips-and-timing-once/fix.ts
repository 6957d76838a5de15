import {
  always,
  animation,
  atLeast,
  changes,
  type FixDefinition,
  frame,
  hold,
  is,
  passesThrough,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the jump clip play once, however long the fox rises. The run must still loop.',
  cases: [
    {
      expected: 'In a long jump, frames 0 to 6 should show once, and frame 6 should stay.',
      constants: { STEP_TICKS: 3, JUMP_SPEED: 1, GRAVITY: 0.01 },
      inputs: [hold(95, 'jump')],
      goals: [always(animation, is('jump')), passesThrough(frame, [0, 1, 2, 3, 4, 5, 6])],
    },
    {
      expected: 'The run should still loop.',
      constants: { STEP_TICKS: 3, RUN_SPEED: 1 },
      inputs: [hold(80, 'right')],
      goals: [always(animation, is('run')), changes(frame, atLeast(10))],
    },
  ],
} satisfies FixDefinition;
