import {
  always,
  at,
  bothWays,
  distance,
  type ExerciseDefinition,
  hold,
  near,
  ofActor,
} from '../../../grading/vocabulary.ts';

const mask = { left: -6, top: -22, width: 12, height: 22 };
const rows = [
  ...Array(5).fill('....................'),
  '.###..---...........',
  '....................',
  '............../#....',
  '............./##....',
  '################....',
];

const platform = (x: number, y: number, vy = 0) => ({
  animation: 'platform',
  x,
  y,
  vy,
  trip: 1000,
  mask: { left: -24, top: 0, width: 48, height: 6 },
});

/** The fox starts in the air, and its shadow starts at its feet. */
function scene(name: string, x: number, y: number, platforms: ReturnType<typeof platform>[] = []) {
  return {
    name,
    rows,
    player: { x, y, grounded: false, mask },
    actors: [{ animation: 'coin', alpha: 0, x, y, mask }, ...platforms],
  };
}

const drop = ofActor(0, distance('down'));
const liesOn = (surface: string, below: number, ticks = {}) => ({
  ...always(drop, near(below, 1), ticks),
  expected: `The shadow should be on ${surface}, ${below} px below where the fox started.`,
});

/** The fox falls and lands. All that time, the shadow stays on one surface. */
function falls(
  name: string,
  [from, to]: number[],
  y: number,
  [surface, top]: [string, (x: number) => number],
  platforms: ReturnType<typeof platform>[] = [],
) {
  return bothWays((pick) => {
    const x = pick(from, to, 0.5);
    return {
      ...scene(name, x, y, platforms),
      inputs: [hold(32)],
      goals: [liesOn(surface, top(x) - y)],
    };
  }, from);
}

const GROUND: [string, () => number] = ['the ground', () => 144];

export default {
  title: 'A shadow on the ground',
  lesson: 'platformer-collision',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 20,
  longestStep: 17,
  hints: [
    'Start with solid tiles only. The shadow stays in one column. Use a `for` loop to look at each row, from the row of the feet down. The top of a row is at `row * level.tileSize`.',
    'Keep a variable `nearest`, which starts at `shadow.y + REACH`. For each surface that is not above the feet, set it to `Math.min(nearest, top)`. Then do the same for each platform that is under the shadow.',
    'For a ramp, find how far the shadow is across its cell: `shadow.x - column * level.tileSize`. A `\\` ramp is that far below the top of the cell. A `/` ramp is that far above the bottom.',
  ],
  wrong: {
    'last-found': { misconception: 'keep the last surface, and not the nearest', check: 'solid' },
    above: { misconception: 'count a surface that is above the feet', check: 'one-way' },
    'flat-ramps': { misconception: 'treat a ramp as a square tile', check: 'ramps' },
    remainder: { misconception: 'use `%`, which is negative when x is negative', check: 'ramps' },
    'any-platform': { misconception: 'count a platform that is to one side', check: 'platforms' },
    'no-limit': { misconception: 'forget the limit of 160 px', check: 'hole' },
  },
  checks: [
    {
      id: 'solid',
      title: 'Lies on the nearest solid tile',
      question: 'If there are two floors in one column, which does your code keep?',
      cases: [
        ...falls('Falling onto the upper of two floors', [20, 60], 37, [
          'the upper floor',
          () => 80,
        ]),
        ...bothWays(() => ({
          ...scene('Walking {right} off a floor', 50.5, 77),
          inputs: [hold(10), hold(14, 'right'), hold(30)],
          goals: [liesOn('the upper floor', 3, { to: 16 }), liesOn('the ground', 67, { from: 17 })],
        })),
      ],
    },
    {
      id: 'one-way',
      title: 'Lies on a one-way tile only when the feet are above it',
      question:
        'The feet can be in the same cell as a one-way tile. Is its top then above or below them?',
      cases: [
        ...falls('Falling onto a one-way tile', [100, 140], 43, ['the one-way tile', () => 80]),
        ...falls('Falling from just below a one-way tile', [101, 140], 84, GROUND),
      ],
    },
    {
      id: 'ramps',
      title: 'Lies on the sloping side of a ramp',
      question: 'How far across its cell is the shadow? Is that still right when x is negative?',
      cases: [
        ...falls('Falling onto the low part of a ramp', [210, 214], 70, [
          'the ramp',
          (x) => 352 - x,
        ]),
        ...falls('Falling onto the high part of a ramp', [234, 238], 61, [
          'the ramp',
          (x) => 352 - x,
        ]),
      ],
    },
    {
      id: 'platforms',
      title: 'Lies on a platform only when that is the nearest surface',
      question: 'What must be true of a platform’s `left`, `right` and `top`?',
      cases: [
        ...falls(
          'Falling onto the nearest of three platforms',
          [160, 190],
          50,
          ['the nearest platform', () => 90],
          [platform(176, 110), platform(176, 90), platform(176, 125)],
        ),
        ...falls('Falling past platforms that are not in the way', [170, 180], 70, GROUND, [
          platform(130, 100),
          platform(220, 90),
          platform(176, 60),
          platform(176, 170),
        ]),
        ...bothWays(() => ({
          ...scene('Falling toward a platform that rises', 170, 40, [platform(176, 130, -1)]),
          inputs: [hold(15)],
          goals: [5, 15].map((tick) => liesOn('the platform', 90 - tick, { from: tick, to: tick })),
        })),
      ],
    },
    {
      id: 'hole',
      title: 'Goes 160 px down when there is no surface',
      question: 'What is the answer if your loop finds nothing?',
      cases: bothWays((pick) => ({
        ...scene('Starting above a hole', pick(270, 310), pick(24, 60)),
        inputs: [hold(1)],
        goals: [
          {
            ...at(1, drop, near(160.2, 1.1)),
            expected: 'With no surface under it, the shadow should be 160 px below the feet.',
          },
        ],
      })),
    },
  ],
} satisfies ExerciseDefinition;
