import {
  always,
  bothWays,
  type ExerciseDefinition,
  hold,
  near,
  speed,
  standsStill,
} from '../../../grading/vocabulary.ts';

const field = { rows: Array(11).fill('.'.repeat(20)), player: { x: 160, y: 100 } };

/** The keys changed after tick `since`. The fox has one tick to respond. */
const goes = (way: 'left' | 'right', since: number, to?: number) =>
  always(speed(way), near(2, 0.01), { from: since + 2, to });

export default {
  title: 'The newest key wins',
  lesson: 'input',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 10,
  longestStep: 4,
  hints: [
    '`input.held` cannot tell you which key came second. `input.pressed` can, but only for one tick.',
    'Whenever left or right is pressed, store -1 or 1 in `player.newest`.',
    'Return `player.newest` only when both are held: `if (input.held.left && input.held.right)`. Otherwise the old code is right.',
  ],
  wrong: {
    'left-always': {
      misconception: 'let the order of their ifs choose the winner',
      check: 'newest',
    },
    'no-way-back': { misconception: 'keep following a key after it has come up', check: 'back' },
    'any-release-stops': { misconception: 'stop when either key comes up', check: 'roll-over' },
  },
  checks: [
    {
      id: 'one-key',
      title: 'Still follows one key, and stops with none',
      question: 'What do you return before any key has been pressed, and after the last comes up?',
      alreadyPasses: true,
      cases: bothWays(() => ({
        ...field,
        name: 'Holding {right} from tick 6 to 20',
        inputs: [hold(5), hold(15, 'right'), hold(10)],
        goals: [standsStill({ to: 5 }), goes('right', 5, 20), standsStill({ from: 22 })],
      })),
    },
    {
      id: 'newest',
      title: 'Follows the newer of two keys',
      question:
        'A few ticks after the second key goes down, how does your code know which one it was?',
      cases: bothWays((pick) => {
        const first = pick(8, 20);
        return {
          ...field,
          name: `Holding {right}, then {left} as well from tick ${first + 1}`,
          inputs: [hold(first, 'right'), hold(20, 'right', 'left')],
          goals: [goes('right', 0, first), goes('left', first)],
        };
      }, 2),
    },
    {
      id: 'back',
      title: 'Goes back to the older key when the newer comes up',
      question: 'The older key is never pressed again. Is it still held?',
      cases: bothWays((pick) => {
        const tap = pick(6, 14);
        return {
          ...field,
          name: `Holding {right} all the time, and {left} from tick 11 to ${10 + tap}`,
          inputs: [hold(10, 'right'), hold(tap, 'right', 'left'), hold(15, 'right')],
          goals: [goes('left', 10, 10 + tap), goes('right', 10 + tap)],
        };
      }, 3),
    },
    {
      id: 'roll-over',
      title: 'Turns around twice without stopping',
      question: 'Should anything change when the older key comes up?',
      cases: bothWays((pick) => {
        const both = pick(4, 8);
        return {
          ...field,
          name: 'Changing from {right} to {left} and back, with the keys overlapping',
          inputs: [
            hold(10, 'right'),
            hold(both, 'right', 'left'),
            hold(20 - both, 'left'),
            hold(both, 'right', 'left'),
            hold(10, 'right'),
          ],
          goals: [goes('left', 10, 30), goes('right', 30)],
        };
      }, 4),
    },
  ],
} satisfies ExerciseDefinition;
