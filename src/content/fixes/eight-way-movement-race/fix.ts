import {
  at,
  distance,
  type FixDefinition,
  hold,
  near,
  ofActor,
} from '../../../grading/vocabulary.ts';

/** The direction of each of the other foxes. The player goes up and right. */
const DIRECTIONS = [0, 90, 135, 180, 225, 270, 315];
/** The foxes wait, and then run for 40 ticks. */
const [WAITING, FINISHED] = [5, 60];

export default {
  goal: 'Make all eight foxes move at `WALK_SPEED`, so that they end on the circle.',
  cases: [1.5, 1].map((WALK_SPEED) => {
    const radius = near(40 * WALK_SPEED, 1);
    return {
      expected: `With \`WALK_SPEED\` at ${WALK_SPEED}, every fox should run ${40 * WALK_SPEED} px in its own direction.`,
      constants: { WALK_SPEED },
      inputs: [hold(FINISHED)],
      goals: [
        at(FINISHED, distance(45), radius),
        ...DIRECTIONS.map((direction, fox) =>
          at(FINISHED, ofActor(fox, distance(direction, WAITING)), radius),
        ),
      ],
    };
  }),
} satisfies FixDefinition;
