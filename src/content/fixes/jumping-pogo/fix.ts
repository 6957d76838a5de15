import {
  always,
  distance,
  type FixDefinition,
  hold,
  near,
  peaks,
} from '../../../grading/vocabulary.ts';

const constants = { JUMP_SPEED: 5, GRAVITY: 0.25, STOP_JUMP_FORCE: 0.25, FALL_LIMIT: 16 };
const height = distance('up');
const fullJump = near(47.5, 5.1);

export default {
  goal: 'Make each press give one jump, however long the key is held.',
  cases: [
    {
      expected:
        'While the key stays down, the fox should make one full jump and then stay on the floor.',
      constants,
      inputs: [hold(2), hold(100, 'jump')],
      goals: [peaks(height, fullJump), always(height, near(0, 0.01), { from: 46 })],
    },
    {
      expected: 'After the fox lands, a new press should start a new jump.',
      constants,
      inputs: [hold(2), hold(50, 'jump'), hold(2), hold(30, 'jump')],
      goals: [peaks(height, fullJump, { from: 55 })],
    },
    {
      expected: 'A press in the air should not start a jump.',
      constants,
      inputs: [hold(2), hold(20, 'jump'), hold(1), hold(20, 'jump')],
      goals: [peaks(height, fullJump)],
    },
  ],
} satisfies FixDefinition;
