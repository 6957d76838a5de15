import {
  at,
  distance,
  type ExerciseDefinition,
  flatGround,
  hold,
  near,
  oneWay,
} from '../../../grading/vocabulary.ts';

const ground = { rows: flatGround(20), player: { x: 48, y: 144 } };
/** The given dash: its length in ticks, and its speed. */
const [TICKS, SPEED] = [20, 3];

const dashes = (count: 1 | 2, ticks = TICKS) => ({
  ...at(45, distance('right'), near(count * ticks * SPEED, 1)),
  expected: `There should be ${count === 1 ? 'one dash' : 'two dashes'}, covering ${count * ticks * SPEED} px.`,
});

/** A dash, and another press this many ticks before the fox is ready again. */
const pressEarly = (early: number, count: 1 | 2) =>
  oneWay(() => ({
    ...ground,
    name: `Pressing again ${early} ${early === 1 ? 'tick' : 'ticks'} early`,
    inputs: [hold(1, 'dash'), hold(TICKS - 1 - early), hold(1, 'dash'), hold(24 + early)],
    goals: [dashes(count)],
  }));

export default {
  title: 'A dash that you did not want',
  lesson: 'forgiveness',
  kind: 'fix',
  difficulty: 'gentle',
  minutes: 8,
  longestStep: 8,
  hints: [
    '`player.wish` stays true until it is used, even if the press was long ago. A timer ends by itself.',
    'Start the timer when the key is pressed, not while it is held.',
    "On `input.pressed.dash`, call `startTimer(world, 'wish', 7)`. Dash when `ready` and `ticksLeft(world, 'wish') > 0`, and then set the timer to 0.",
  ],
  wrong: {
    'no-buffer': { misconception: 'fix a bad buffer by removing it', check: 'early' },
    'never-expires': { misconception: 'remember a press forever', check: 'stale' },
    'never-spent': {
      misconception: 'leave the timer running after it has been used',
      check: 'once',
    },
  },
  checks: [
    {
      id: 'early',
      title: 'Still accepts a press that is a little early',
      question: 'What remembers the press, and does it last until the fox is ready?',
      alreadyPasses: true,
      // The brief says 5. A timer of exactly 5 ticks is one short, and is allowed.
      cases: [...pressEarly(1, 2), ...pressEarly(4, 2)],
    },
    {
      id: 'stale',
      title: 'Forgets a press that is much too early',
      question: 'What makes your code forget an old press?',
      cases: [...pressEarly(9, 1), ...pressEarly(16, 1)],
    },
    {
      id: 'once',
      title: 'Gives one dash for one press',
      question: 'After a dash starts, what is left that could start another?',
      cases: [
        ...oneWay(() => ({
          ...ground,
          name: 'Holding the key',
          inputs: [hold(45, 'dash')],
          goals: [dashes(1)],
        })),
        ...oneWay(() => ({
          ...ground,
          name: 'One tap, with a dash of 3 ticks',
          constants: { DASH_TICKS: 3 },
          inputs: [hold(1, 'dash'), hold(44)],
          goals: [dashes(1, 3)],
        })),
      ],
    },
  ],
} satisfies ExerciseDefinition;
