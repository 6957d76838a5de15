import {
  always,
  at,
  atLeast,
  atMost,
  bothWays,
  distance,
  type ExerciseDefinition,
  field,
  flatGround,
  hold,
  ofActor,
  reaches,
} from '../../../grading/vocabulary.ts';

const rows = flatGround(20);
/** The same, with a cliff on the left whose top is at y = 96. */
const cliff = rows.map((row, index) => (index >= 6 ? `#####${row.slice(5)}` : row));

function fox(x: number, y: number) {
  return { x, y, grounded: true, mask: { left: -6, top: -22, width: 12, height: 22 } };
}

function plank(x: number, y: number) {
  const mask = { left: -24, top: 0, width: 48, height: 6 };
  return { animation: 'platform', role: 'plank', alpha: 1, x, y, mask };
}

function spikes(x: number) {
  const mask = { left: -6, top: -8, width: 12, height: 8 };
  return { animation: 'spikes', role: 'hazard', x, y: 144, mask };
}

const alpha = ofActor(0, field('alpha'));

/** The plank is first stood on at this tick. */
function crumblesAfter(step: number) {
  const expected = `The fox steps on the plank at tick ${step}, so it should break 27 to 33 ticks later.`;
  return [
    { ...always(alpha, atLeast(0.001), { from: step, to: step + 26 }), expected },
    { ...at(step + 33, alpha, atMost(0)), expected },
  ];
}

const leftAlone = [
  reaches(distance('right'), atLeast(100)),
  {
    ...always(alpha, atLeast(1)),
    expected: 'Nothing stood on the plank, so it should stay whole.',
  },
];

/** One try: from the cliff on to the plank, and then a wait for it to drop the fox on the spikes. */
const go = [hold(22, 'right'), hold(108)];
const FIRST_STEP = 26;

export default {
  title: 'Notes from a play-test',
  lesson: 'ship-it',
  kind: 'fix',
  difficulty: 'stretch',
  minutes: 15,
  // Being sent back is one long step.
  longestStep: 160,
  hints: [
    'Each of the three functions has one bug. Read one note at a time. `plank.fuse` is a timer, so follow what happens to it on each tick.',
    'The timer starts again on every tick that the fox stands there. And `standsOn` compares x, but not y.',
    'Set `plank.fuse` only while it is `undefined`, and make it `undefined` again in `restore`. In `standsOn`, check that `player.y` is within 1 px of `plank.y`.',
  ],
  wrong: {
    'only-while-standing': {
      misconception: 'stop the count when the fox steps off',
      check: 'crumbles',
    },
    'from-above': { misconception: 'count being above a plank as standing on it', check: 'unused' },
    relit: { misconception: 'reset a timer by starting it again', check: 'returns' },
  },
  checks: [
    {
      id: 'crumbles',
      title: 'Breaks half a second after the first step',
      question: 'What happens to `fuse` on the second tick that the fox stands there?',
      cases: [
        ...bothWays((pick) => ({
          name: 'Standing still on a plank',
          rows,
          player: fox(120 + pick(-16, 16), 96),
          actors: [plank(120, 96)],
          inputs: [hold(60)],
          goals: crumblesAfter(1),
        })),
        ...bothWays(() => ({
          name: 'Running {right} off a plank',
          rows,
          player: fox(136, 96),
          actors: [plank(120, 96)],
          inputs: [hold(60, 'right')],
          goals: crumblesAfter(1),
        })),
      ],
    },
    {
      id: 'unused',
      title: 'Stays if nothing stands on it',
      question:
        'The fox is on a floor, and has the same x as the plank. Is that floor always the plank?',
      cases: [
        ...bothWays((pick) => ({
          name: 'Walking {right} under a plank',
          rows,
          player: fox(56, 144),
          actors: [plank(120, pick(80, 112, 16))],
          inputs: [hold(100, 'right')],
          goals: leftAlone,
        })),
        ...bothWays(() => ({
          name: 'Jumping {right} over a plank',
          rows: cliff,
          player: fox(40, 96),
          actors: [plank(120, 96)],
          inputs: [hold(22, 'right'), hold(78, 'right', 'jump')],
          goals: leftAlone,
        })),
      ],
    },
    {
      id: 'returns',
      title: 'Returns for the next try',
      question: 'A plank remembers two things. Does `restore` give both their first values?',
      cases: bothWays(() => ({
        name: 'Walking {right} on to a plank, twice',
        rows: cliff,
        player: fox(64, 96),
        actors: [plank(104, 112), ...[88, 104, 120, 136].map(spikes)],
        inputs: [...go, ...go],
        goals: [
          ...crumblesAfter(FIRST_STEP),
          {
            ...always(alpha, atLeast(1), { from: 90, to: 130 }),
            expected: 'The fox has been sent back, so the plank should be whole, and stay whole.',
          },
          ...crumblesAfter(130 + FIRST_STEP),
        ],
      })),
    },
  ],
} satisfies ExerciseDefinition;
