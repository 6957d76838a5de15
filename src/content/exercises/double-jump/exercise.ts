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
  oneWay,
  peaks,
  reaches,
  speed,
} from '../../../grading/vocabulary.ts';

const ground = { rows: flatGround(20), player: { x: 160, y: 144 } };
const ledge = flatGround(20).map((row, index) => (index === 5 ? `######${row.slice(6)}` : row));
/** What a held jump from the ground rises, with the lab's numbers. */
const HEIGHT = 47.5;

/** A new press, held so that the whole stretch takes this many ticks. */
const press = (ticks: number) => [hold(ticks - 1, 'jump'), hold(1)];
const jumpsAfter = (tick: number) => ({
  ...peaks(distance('up', tick), near(HEIGHT, 5), { from: tick + 1, to: tick + 22 }),
  expected: `The press on tick ${tick + 1} should lift the player ${HEIGHT} px, within 5 px.`,
});
const noJumpFrom = (from: number) => ({
  ...always(speed('up'), atMost(0), { from }),
  expected: `The fox has used its jump in the air, so from tick ${from} on the speed upward should be 0 or less.`,
});

export default {
  title: 'Double jump',
  lesson: 'jumping',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 12,
  longestStep: 20,
  hints: [
    'The fox needs to remember one thing: whether it still has its spare jump, the one in the air.',
    'Give the spare jump back on every tick when `player.grounded` is true. Then it does not matter how the fox leaves the floor.',
    'On a press: if grounded, call `takeOff`. Otherwise, if `player.spare` is true, call `takeOff` and set it to false.',
  ],
  wrong: {
    'adds-speed': {
      misconception: 'add the jump to the old speed, instead of replacing it',
      check: 'second',
    },
    endless: { misconception: 'let every press start a jump', check: 'no-third' },
    'never-refilled': { misconception: 'forget to give the jump back on landing', check: 'again' },
    'counts-presses': {
      misconception: 'assume that the first jump is always from the ground',
      check: 'ledge',
    },
    'refills-on-jump': {
      misconception: 'give the jump back at take-off, not on landing',
      check: 'ledge',
    },
  },
  checks: [
    {
      id: 'second',
      title: 'Jumps again in the air, rising or falling',
      question: 'Should the speed that you had before the second jump make any difference to it?',
      cases: [8, 30].flatMap((ticks) =>
        oneWay(() => ({
          ...ground,
          name: `Pressing again on tick ${ticks + 1}`,
          inputs: [...press(ticks), ...press(26)],
          goals: [jumpsAfter(ticks)],
        })),
      ),
    },
    {
      id: 'no-third',
      title: 'Has no third jump',
      question: 'What changes when the second jump is used?',
      cases: oneWay((pick) => {
        const ticks = pick(14, 24, 1);
        return {
          ...ground,
          name: 'Pressing three times',
          inputs: [...press(ticks), ...press(26), ...press(12)],
          goals: [jumpsAfter(ticks), noJumpFrom(ticks + 24)],
        };
      }, 2),
    },
    {
      id: 'again',
      title: 'Can double jump again after it lands',
      question: 'Which line runs when the fox is back on the ground?',
      cases: oneWay(() => ({
        ...ground,
        name: 'Two double jumps',
        inputs: [...press(6), ...press(60), ...press(20), ...press(26)],
        goals: [jumpsAfter(86)],
      })),
    },
    {
      id: 'ledge',
      title: 'Has one jump after running off a ledge',
      question:
        'If you leave the floor without jumping, how many jumps does your code think are left?',
      cases: [
        ...bothWays(() => ({
          name: 'Running {right} off a ledge',
          rows: ledge,
          player: { x: 94, y: 80, vx: 2.5 },
          inputs: [hold(14, 'right'), ...press(26), ...press(12)],
          goals: [
            reaches(distance('down'), atLeast(5), { by: 14 }),
            jumpsAfter(14),
            noJumpFrom(38),
          ],
        })),
        ...bothWays(() => ({
          name: 'Landing from a double jump, then running {right} off a ledge',
          rows: ledge,
          player: { x: 94, y: 80 },
          inputs: [...press(2), ...press(2), hold(46), hold(20, 'right'), ...press(26)],
          goals: [jumpsAfter(70)],
        })),
      ],
    },
  ],
} satisfies ExerciseDefinition;
