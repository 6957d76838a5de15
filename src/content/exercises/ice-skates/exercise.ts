import {
  always,
  type ExerciseDefinition,
  fourWays,
  hold,
  near,
  speed,
  standsStill,
} from '../../../grading/vocabulary.ts';

const field = { rows: Array(11).fill('.'.repeat(11)), player: { x: 60, y: 100 } };

/** The keys changed after tick `since`. The fox has one tick to respond. */
const skates = (perSecond: number, direction: number, since: number, to?: number) =>
  [speed(), speed(direction)].map((measure) =>
    always(measure, near(perSecond / 60, 0.015), { from: since + 2, to }),
  );

export default {
  title: 'Ice skates',
  lesson: 'eight-way-movement',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 12,
  longestStep: 200,
  hints: [
    'Do one part at a time. First make `dx` and `dy` from the keys, and change `SKATE_SPEED` into px a tick.',
    'Set the velocity only when the input vector is longer than 0. If you do not change `vx` and `vy`, the fox keeps moving.',
    'To reverse the direction, change the sign of both `vx` and `vy`. Use `input.pressed.dash`, so that it happens once for each press.',
  ],
  wrong: {
    'per-second': { misconception: 'use a speed a second as a speed a tick', check: 'straight' },
    'fast-diagonal': { misconception: 'forget to normalise the input vector', check: 'diagonal' },
    stops: {
      misconception: 'set the velocity on every tick, even with no key held',
      check: 'glides',
    },
    'held-dash': { misconception: 'use held for something that happens once', check: 'reverses' },
  },
  checks: [
    {
      id: 'straight',
      title: 'Waits for a key, then moves at the correct speed',
      question: '`SKATE_SPEED` is the distance for one second. How many ticks is that?',
      cases: fourWays((pick) => {
        const pace = pick(30, 150, 30);
        return {
          ...field,
          name: `Holding {right} and then {up}, at ${pace} px a second`,
          constants: { SKATE_SPEED: pace },
          inputs: [hold(5), hold(10, 'right'), hold(10, 'up')],
          goals: [standsStill({ to: 5 }), ...skates(pace, 0, 5, 15), ...skates(pace, 90, 15)],
        };
      }),
    },
    {
      id: 'diagonal',
      title: 'Has the same speed on diagonals',
      question: 'How long is the input vector when two keys are held?',
      cases: fourWays((pick) => {
        const pace = pick(60, 150, 30);
        return {
          ...field,
          name: `Holding {right} with {up} and then with {down}, at ${pace} px a second`,
          constants: { SKATE_SPEED: pace },
          inputs: [hold(12, 'right', 'up'), hold(12, 'right', 'down')],
          goals: [...skates(pace, 45, 0, 12), ...skates(pace, 315, 12)],
        };
      }, 2),
    },
    {
      id: 'glides',
      title: 'Keeps moving with no key, or with opposite keys',
      question: 'What does your code do to `vx` and `vy` when `dx` and `dy` are both 0?',
      cases: fourWays(
        () => ({
          ...field,
          name: 'Tapping {right}, then {right} with {up}, then {left} with {right}',
          constants: { SKATE_SPEED: 90 },
          inputs: [
            hold(4, 'right'),
            hold(12),
            hold(4, 'right', 'up'),
            hold(12),
            hold(8, 'left', 'right'),
          ],
          goals: [...skates(90, 0, 0, 16), ...skates(90, 45, 16)],
        }),
        3,
      ),
    },
    {
      id: 'reverses',
      title: 'Reverses once for each press of dash',
      question: 'A press lasts several ticks. On how many of them does your code reverse?',
      cases: fourWays((pick) => {
        const press = pick(4, 9);
        return {
          ...field,
          name: 'Dash before any arrow key, then {right} with {up}, then dash twice',
          constants: { SKATE_SPEED: 90 },
          inputs: [
            hold(3, 'dash'),
            hold(2),
            hold(5, 'right', 'up'),
            hold(10),
            hold(press, 'dash'),
            hold(15 - press),
            hold(10, 'dash'),
          ],
          goals: [
            standsStill({ to: 5 }),
            ...skates(90, 45, 5, 20),
            ...skates(90, 225, 20, 35),
            ...skates(90, 45, 35),
          ],
        };
      }, 4),
    },
  ],
} satisfies ExerciseDefinition;
