import type { Case } from '../../../grading/exercise.ts';
import { at, type ExerciseDefinition, facing, hold, is } from '../../../grading/vocabulary.ts';

const CLOCKWISE = ['up', 'right', 'down', 'left'];
/** The given code's degrees a tick. */
const TURN = 3;

/** Turns the needle from one bearing through the others, and looks at the fox on each. */
function turning(start: number, bearings: number[]): Case {
  const tickOf = (bearing: number) => Math.abs(bearing - start) / TURN;
  const end = bearings[bearings.length - 1];
  return {
    name: `Turning from ${start}° to ${end}°`,
    level: { rows: Array(12).fill('.'.repeat(20)), left: 0, top: 0, tileSize: 16 },
    player: { bearing: start },
    actors: [],
    constants: {},
    inputs: [hold(tickOf(end), end > start ? 'right' : 'left'), hold(20)],
    goals: bearings.map((bearing) => {
      const way = CLOCKWISE[((Math.round(bearing / 90) % 4) + 4) % 4];
      return {
        ...at(tickOf(bearing), facing, is(way)),
        expected: `At a bearing of ${bearing}°, the fox's picture should look ${way}.`,
      };
    }),
  };
}

export default {
  title: 'Follow the compass',
  lesson: 'facing',
  kind: 'fix',
  difficulty: 'gentle',
  minutes: 6,
  longestStep: 4,
  hints: [
    'Follow the code on paper with a bearing of 180. What is `nearest`, and what does the function return?',
    'A direction of −90° is the same as 270°, not 90°. Removing a minus sign is not wrapping.',
    "Add `import { wrapAngle } from 'framestep';` at the top. Wrap `direction` before you divide it, and remove `Math.abs`.",
  ],
  wrong: {
    'bare-remainder': { misconception: 'expect `%` to remove a minus sign', check: 'four-points' },
    'no-remainder': {
      misconception: 'forget that a wrapped angle can round up to 4',
      check: 'between',
    },
    'one-turn': {
      misconception: 'add one whole turn, where an angle can need several',
      check: 'past-the-ends',
    },
  },
  checks: [
    {
      id: 'four-points',
      title: 'Has the correct facing at 0°, 90°, 180° and 270°',
      question: 'What is `nearest` at this bearing, and which facing should that become?',
      cases: [turning(-15, [0, 90, 180, 270])],
    },
    {
      id: 'between',
      title: 'Uses the nearest facing at other bearings',
      question: 'Does your code give 0, 1, 2 or 3 here? Anything else has no picture.',
      cases: [
        turning(0, [42, 48, 111, 132, 138, 222, 228, 312, 318, 357]),
        turning(359, [320, 311, 230, 221, 140, 131, 92, 50, 41, 2]),
      ],
    },
    {
      id: 'past-the-ends',
      title: 'Works below 0° and above 360°',
      question: 'How many whole turns are there in this bearing?',
      cases: [
        turning(0, [-30, -90, -180, -270, -390]),
        turning(360, [450, 540, 630, 720]),
        turning(3600, [3630, 3699, 3780, 3870]),
      ],
    },
  ],
} satisfies ExerciseDefinition;
