import { actorCount, always, type FixDefinition, hold, is } from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make each copy leave `world.actors` when it stops.',
  cases: [2, 4].map((COPIES) => ({
    expected: 'Soon after a dash ends, the list of actors should be empty.',
    constants: { COPIES, GAP_TICKS: 3, WAIT_TICKS: 2, DASH_SPEED: 6, DASH_FRICTION: 0.3 },
    inputs: [hold(1, 'dash'), hold(44)],
    goals: [
      {
        ...always(actorCount, is(COPIES), { from: 12, to: 20 }),
        expected: 'Every copy should stay until it stops.',
      },
      always(actorCount, is(0), { from: 40 }),
    ],
  })),
} satisfies FixDefinition;
