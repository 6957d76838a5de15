import {
  always,
  atLeast,
  atMost,
  bothWays,
  distance,
  type ExerciseDefinition,
  flatGround,
  hold,
  near,
  neverInWall,
  reaches,
  speed,
} from '../../../grading/vocabulary.ts';

/** Ground with a block on it, from x = 160 and from this row down. */
const blockFrom = (top: number) =>
  flatGround(20).map((row, index) => (index >= top ? row.slice(0, 10).padEnd(20, '#') : row));
/** The top of the ledge in `blockFrom(6)`. */
const LEDGE = 96;
const SPEED = 2.5;

/** In the air, a pixel short of the block, with the feet this far below the ledge. */
const flying = (below: number, x = 153) => ({ x, y: LEDGE + below, vx: SPEED, grounded: false });
const inputs = [hold(12, 'right')];
const justFalls = [
  neverInWall(),
  {
    ...always(speed('down'), atLeast(0.1)),
    expected: 'There should be no lift, so the speed downward should stay above 0.',
  },
  reaches(distance('down'), near(19.5, 0.5)),
];

export default {
  title: 'A lift onto the ledge',
  lesson: 'forgiveness',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 15,
  longestStep: 20,
  hints: [
    'This is like corner correction, but the nudge goes up. First ask whether the move would hit a wall. If not, stop there.',
    '`collide({ ...player, y: player.y - lift, vy: 0 }, level)` tries the move from higher up. Look at `left` and `right` in what it returns.',
    'Try each `lift` from 1 to 6 in a loop. At the first one that hits no wall, subtract it from `player.y` and return.',
  ],
  wrong: {
    'right-only': { misconception: 'look for a ledge on one side only', check: 'near-miss' },
    'any-wall': {
      misconception: 'lift without asking whether the lift gets past the wall',
      check: 'real-miss',
    },
    'always-lifts': {
      misconception: 'lift without asking whether anything is in the way',
      check: 'open-air',
    },
  },
  checks: [
    {
      id: 'near-miss',
      title: 'Lifts a fox that is a little too low',
      question: 'What is the smallest lift after which the move hits nothing?',
      cases: [0.5, 3.25, 6].flatMap((below) =>
        bothWays(() => ({
          name: `Flying {right}, ${below} px too low`,
          rows: blockFrom(6),
          player: flying(below),
          inputs,
          goals: [
            neverInWall(),
            {
              ...always(speed('right'), near(SPEED, 0.01)),
              expected: `The player should keep moving sideways at ${SPEED} px a tick.`,
            },
            always(distance('up'), atMost(8)),
          ],
        })),
      ),
    },
    {
      id: 'real-miss',
      title: 'Does not lift a fox that is much too low',
      question: 'Does your code check that the lift would get the fox past the wall?',
      alreadyPasses: true,
      cases: [
        ...bothWays(() => ({
          name: 'Flying {right}, 7 px too low',
          rows: blockFrom(6),
          player: flying(7),
          inputs,
          goals: justFalls,
        })),
        ...bothWays(() => ({
          name: 'Flying {right} into a tall wall',
          rows: blockFrom(2),
          player: flying(3),
          inputs,
          goals: justFalls,
        })),
      ],
    },
    {
      id: 'open-air',
      title: 'Does nothing when no wall is near',
      question: 'Would the move have hit anything without a lift?',
      alreadyPasses: true,
      cases: bothWays(() => ({
        name: 'Flying {right}, far from the ledge',
        rows: blockFrom(6),
        player: flying(3, 60),
        inputs,
        goals: justFalls,
      })),
    },
  ],
} satisfies ExerciseDefinition;
