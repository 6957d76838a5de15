import {
  always,
  at,
  bothWays,
  distance,
  type ExerciseDefinition,
  hold,
  near,
} from '../../../grading/vocabulary.ts';

const mask = { left: -6, top: -22, width: 12, height: 22 };
const rows = [
  ...Array(5).fill('....................'),
  '.....###----........',
  '....................',
  '........-----.../###',
  '.............../####',
  ...Array(3).fill('####################'),
];

/** Falls 2 px onto a place, presses down on tick 10, and should end `drop` px lower. */
function pressesDown(
  name: string,
  [from, to]: number[],
  floor: (x: number) => number,
  drop: number,
) {
  return bothWays((pick) => {
    const x = pick(from, to, 0.5);
    const landed = distance('down', 9);
    const goal = drop
      ? {
          ...at(40, landed, near(drop, 0.01)),
          expected: `The fox should land on the next ledge, ${drop} px lower.`,
        }
      : {
          ...always(landed, near(0, 0.01), { from: 10 }),
          expected: 'The fox should not move down.',
        };
    return {
      name,
      rows,
      player: { x, y: floor(x) - 2, mask },
      inputs: [hold(9), hold(1, 'down'), hold(30)],
      goals: [at(9, distance('down'), near(2, 0.01)), goal],
    };
  });
}

export default {
  title: 'Drop through a ledge',
  lesson: 'floors-and-platforms',
  kind: 'fix',
  difficulty: 'gentle',
  minutes: 8,
  longestStep: 17,
  hints: [
    'The last line should run only sometimes. Put it in an `if` that asks about `left` and `right`.',
    "Two things must be true: at least one corner is on `'-'`, and neither is on `'#'`.",
  ],
  wrong: {
    'both-corners': { misconception: 'want a ledge under both corners', check: 'drops' },
    'either-corner': {
      misconception: 'forget that the other corner can be on a solid',
      check: 'half',
    },
    'not-solid': { misconception: 'treat every tile but a square one as a ledge', check: 'ground' },
  },
  checks: [
    {
      id: 'drops',
      title: 'Still drops through a ledge',
      question: 'At the very end of a ledge, what is under each corner?',
      alreadyPasses: true,
      cases: [
        ...pressesDown('Pressing down in the middle of a ledge', [140, 180], () => 80, 32),
        ...pressesDown('Pressing down at the end of a ledge', [189, 196], () => 80, 32),
      ],
    },
    {
      id: 'ground',
      title: 'Stays on solid ground and on slopes',
      question: 'Which kind of tile has to be under the fox before it may drop?',
      cases: [
        ...pressesDown('Pressing down on solid ground', [90, 115], () => 80, 0),
        ...pressesDown('Pressing down on a slope', [246, 249], (x) => 384 - x, 0),
      ],
    },
    {
      id: 'half',
      title: 'Stays up with one corner on a solid tile',
      question: 'One corner is on a ledge. What is the other one on?',
      cases: pressesDown('Pressing down where a ledge meets solid ground', [125, 132], () => 80, 0),
    },
  ],
} satisfies ExerciseDefinition;
