import { at, type FixDefinition, hold, near, watched } from '../../../grading/vocabulary.ts';

const DISPLAYS = [30, 60, 144];
/** A display can see a key one frame late, and a frame at 30 Hz is 4 px. */
const SLACK = 4.5;

export default {
  goal: 'Make all three foxes move 120 px in one second, with `WALK_SPEED` at 2.',
  cases: [
    {
      expected: 'Each fox should move 120 px in one second.',
      constants: { WALK_SPEED: 2 },
      inputs: [hold(60, 'right'), hold(4)],
      goals: DISPLAYS.map((hz) => ({
        ...at(64, watched(`px at ${hz} Hz`), near(120, SLACK)),
        expected: `The fox at ${hz} Hz should move 120 px in one second.`,
      })),
    },
    {
      expected: 'After a wait, each fox should move 60 px to the left in half a second.',
      constants: { WALK_SPEED: 2 },
      inputs: [hold(20), hold(30, 'left'), hold(4)],
      goals: DISPLAYS.map((hz) => at(54, watched(`px at ${hz} Hz`), near(-60, SLACK))),
    },
  ],
} satisfies FixDefinition;
