import {
  always,
  at,
  atLeast,
  atMost,
  between,
  distance,
  type FixDefinition,
  hold,
  near,
  peaks,
  reaches,
} from '../../../grading/vocabulary.ts';

const constants = { GRAVITY: 0.25, JUMP_SPEED: 4, WALK_SPEED: 2 };
const height = distance('up');

export default {
  goal: 'Let the fox jump only while it stands on a floor.',
  cases: [
    {
      expected: 'The fox should jump from the floor, land, and be able to jump again.',
      constants,
      inputs: [hold(5), hold(1, 'jump'), hold(44), hold(1, 'jump'), hold(20)],
      goals: [
        reaches(height, atLeast(25), { by: 30 }),
        at(50, height, near(0, 0.5)),
        reaches(height, atLeast(25), { from: 51 }),
      ],
    },
    ...[4, 16, 24].map((wait) => ({
      expected: 'A second press in the air should do nothing, even at the top of the jump.',
      constants,
      inputs: [hold(5), hold(1, 'jump'), hold(wait), hold(1, 'jump'), hold(20)],
      goals: [peaks(height, between(25, 36))],
    })),
    {
      expected: 'After the fox walks off a ledge, it should not be able to jump in the air.',
      constants,
      player: { x: 168, y: 80 },
      inputs: [hold(19, 'left'), hold(1, 'jump'), hold(20)],
      goals: [always(height, atMost(0.5)), at(40, height, near(-32, 0.5))],
    },
  ],
} satisfies FixDefinition;
