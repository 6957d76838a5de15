import {
  at,
  distance,
  type FixDefinition,
  gap,
  hold,
  near,
  peaks,
} from '../../../grading/vocabulary.ts';

const height = distance('up');
const inputs = [hold(2), hold(70, 'jump')];
const lands = at(72, gap('down'), near(0, 0.01));

export default {
  goal: 'Make a held jump rise 124 px. Do not change `JUMP_SPEED` or `GRAVITY`.',
  cases: [
    {
      expected: 'With a speed of 8 and a gravity of 0.25, the fox should rise 124 px and land.',
      constants: { JUMP_SPEED: 8, GRAVITY: 0.25, FALL_LIMIT: 16 },
      inputs,
      goals: [peaks(height, near(124, 0.3)), lands],
    },
    {
      expected:
        'The fix should work for other numbers too. A speed of 6 and a gravity of 0.5 should give 33 px.',
      constants: { JUMP_SPEED: 6, GRAVITY: 0.5, FALL_LIMIT: 16 },
      inputs,
      goals: [peaks(height, near(33, 0.6)), lands],
    },
  ],
} satisfies FixDefinition;
