import { DIRECTIONS, type Direction } from '../../../engine/directions.ts';
import type { Case } from '../../../grading/exercise.ts';
import {
  at,
  type ExerciseDefinition,
  gap,
  hold,
  near,
  neverInWall,
} from '../../../grading/vocabulary.ts';

/** A rope in the wrong row or column misses these posts. */
const rows = [
  '###########',
  '#....#....#',
  '#.........#',
  '#.........#',
  '#.........#',
  '##.......##',
  '#.........#',
  '#.........#',
  '#.........#',
  '#....#....#',
  '###########',
];

/** Throws from `inset` px into the middle tile, in a level whose first cell is (left, top). */
function throwing(direction: Direction, left: number, top: number, inset: number): Case {
  const [x, y] = [left, top].map((cell) => (cell + 5) * 16 + inset);
  const facing = DIRECTIONS.indexOf(direction);
  return {
    name: `Throwing ${direction} from x = ${x}, y = ${y}`,
    level: { rows, left, top, tileSize: 16 },
    player: { x, y, facing, direction: facing * 90 },
    actors: [],
    constants: {},
    inputs: [hold(4), hold(1, 'dash'), hold(25)],
    goals: [
      neverInWall(),
      {
        ...at(30, gap(direction), near(0, 0.01)),
        expected: `Looking ${direction}, the gap from the fox to the wall should end at 0 px.`,
      },
    ],
  };
}

export default {
  title: 'The grappling hook',
  lesson: 'point-collision',
  kind: 'fix',
  difficulty: 'stretch',
  minutes: 12,
  longestStep: 8,
  hints: [
    'The loop in `ropeEnd` is correct. Try the two small functions on paper, with numbers that their author did not try.',
    'A wall in cell 2 covers pixels 32 to 47. Which is the last free pixel before it, going right? And going left?',
    'Pixel −15 is in cell −1, and so is pixel −16. What does `cellOf` give for each?',
    'Use `Math.floor(pixel / SIZE)` in `cellOf`. In `beside`, going left or up, give `cell * SIZE + SIZE`.',
  ],
  wrong: {
    'far-side': {
      misconception: 'stop on the same side of a wall, whichever way they came',
      check: 'right-and-down',
    },
    'last-pixel': { misconception: "stop on the wall's own last pixel", check: 'left-and-up' },
    remainder: { misconception: 'trust `%` left of zero', check: 'below-zero' },
    'one-less': {
      misconception: 'take 1 off every negative cell, even on its first pixel',
      check: 'below-zero',
    },
  },
  checks: [
    {
      id: 'right-and-down',
      title: 'Stops at a wall going right or down',
      question: "Which pixel comes just before a wall's first pixel?",
      alreadyPasses: true,
      cases: [throwing('right', 0, 0, 8), throwing('down', 3, 1, 5.5)],
    },
    {
      id: 'left-and-up',
      title: 'Stops at a wall going left or up',
      question: 'Which side of the wall does the fox arrive at, and how wide is the wall?',
      cases: [
        throwing('left', 0, 0, 8),
        throwing('up', 0, 0, 3),
        throwing('left', 4, 2, 12.25),
        throwing('up', 1, 6, 0),
      ],
    },
    {
      id: 'below-zero',
      title: 'Finds the right wall where x or y is negative',
      question: 'Which row or column is the fox in, and which one does `cellOf` give?',
      cases: [
        throwing('right', -12, -11, 8),
        throwing('down', -6, -7, 1.5),
        throwing('right', -7, -6, 0),
        throwing('down', -9, 2, 0),
        throwing('left', -4, -8, 15),
        throwing('up', -13, -3, 6.75),
      ],
    },
  ],
} satisfies ExerciseDefinition;
