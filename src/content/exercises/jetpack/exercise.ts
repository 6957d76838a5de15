import {
  always,
  at,
  between,
  bothWays,
  type ExerciseDefinition,
  flatGround,
  gap,
  hold,
  lasts,
  near,
  oneWay,
  speed,
  standsStill,
} from '../../../grading/vocabulary.ts';

const mask = { left: -6, top: -22, width: 12, height: 22 };
const rows = flatGround(20);
const standing = { x: 40, y: 144, grounded: true, mask };
const inTheAir = { x: 40, y: 24, grounded: false, mask };

const [across, up, down] = [speed('right'), speed('up'), speed('down')];
const exactly = (value: number) => near(value, 0.01);
/** A speed that changes by `rate`, and may be one tick early or late. */
const passing = (value: number, rate: number) => near(value, rate + 0.01);

/** Counts the ticks at the full upward speed, which shows how long the fuel lasted. */
const risesFor = (ticks: number, from: number, to: number, expected: string) => ({
  ...lasts(up, exactly(2), between(ticks - 1, ticks + 1), { from, to }),
  expected: `${expected} That gives ${ticks} ticks at the full upward speed of 2.`,
});

export default {
  title: 'A jetpack',
  lesson: 'game-feel',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 20,
  longestStep: 16,
  hints: [
    'Write one rule at a time, and check your code after each one. Start with gravity.',
    '`approach(value, target, step)` moves a value toward a target, and never past it. Steering, slowing, falling and flying can all use it. For example, gravity is `player.vy = approach(player.vy, 4, 0.25);`.',
    'If `player.grounded` is true, set the fuel to 40. Then use one `if` and `else`. If `input.held.jump && player.fuel > 0`, approach −2 and subtract 1 from the fuel. Otherwise, add gravity.',
  ],
  wrong: {
    'friction-overshoots': { misconception: 'let friction take the speed past 0', check: 'steer' },
    'ground-only': { misconception: 'steer only on the ground', check: 'steer' },
    'no-fall-limit': { misconception: 'add gravity with no limit', check: 'fall' },
    'sets-speed': {
      misconception: 'set the upward speed at once, with no acceleration',
      check: 'fly',
    },
    'burns-always': { misconception: 'use fuel while the engine is off', check: 'fuel' },
    'never-refilled': { misconception: 'forget to fill the fuel on the ground', check: 'fuel' },
  },
  checks: [
    {
      id: 'steer',
      title: 'Speeds up, turns and stops',
      question: 'Which speed should `vx` move toward, and by how much, with a key and with no key?',
      cases: [
        ...bothWays((pick) => {
          // Friction does not divide this speed exactly, so subtracting it would pass 0.
          const vx = pick(2.05, 2.3, 0.25);
          return {
            name: 'Sliding to a stop, then running {right}',
            rows,
            player: { ...standing, vx },
            inputs: [hold(25), hold(20, 'right'), hold(30)],
            goals: [
              at(12, across, passing(vx - 1.5, 0.125)),
              standsStill({ from: 21, to: 25 }),
              at(35, across, passing(2.5, 0.25)),
              always(across, exactly(3), { from: 38, to: 45 }),
              standsStill({ from: 71 }),
            ],
          };
        }),
        ...bothWays(() => ({
          name: 'Turning to the {right} in the air',
          rows,
          player: { ...inTheAir, x: 80, vx: -2 },
          inputs: [hold(22, 'right'), hold(12)],
          goals: [
            at(16, across, passing(2, 0.25)),
            at(22, across, exactly(3)),
            at(34, across, passing(1.5, 0.125)),
          ],
        })),
      ],
    },
    {
      id: 'fall',
      title: 'Falls faster and faster, up to 4 px a tick',
      question: 'What does gravity add on each tick, and what stops the speed from growing?',
      cases: [0, -1].flatMap((vy) =>
        oneWay(() => ({
          name: vy === 0 ? 'Falling from rest' : 'Rising, then falling',
          rows,
          player: { ...inTheAir, y: 32, vy },
          inputs: [hold(50)],
          goals: [
            at(14, down, passing(vy + 3.5, 0.25)),
            always(down, exactly(4), { from: 21, to: 30 }),
            at(50, gap('down'), exactly(0)),
          ],
        })),
      ),
    },
    {
      id: 'fly',
      title: 'Flies while jump is held',
      question: 'Does your code change `vy` a little on each tick, and only while the key is held?',
      cases: bothWays(() => ({
        name: 'Flying {right}, falling, then flying again',
        rows,
        player: standing,
        inputs: [hold(1), hold(20, 'right', 'jump'), hold(18, 'right'), hold(14, 'jump')],
        goals: [
          at(3, up, passing(1, 0.5)),
          always(up, exactly(2), { from: 6, to: 21 }),
          at(39, down, passing(2.5, 0.25)),
          at(44, up, passing(0, 0.5)),
          always(up, exactly(2), { from: 50 }),
        ],
      })),
    },
    {
      id: 'fuel',
      title: 'Has 40 ticks of fuel, and gets more on the ground',
      question: 'On which ticks should the fuel go down, and on which should it be filled?',
      cases: [
        ...oneWay(() => ({
          name: 'Using all the fuel, landing, and flying again',
          rows,
          player: standing,
          inputs: [hold(1), hold(60, 'jump'), hold(30), hold(60, 'jump')],
          goals: [
            risesFor(37, 1, 61, 'The fuel should last for 40 ticks.'),
            risesFor(37, 92, 151, 'After a landing, the fuel should last for 40 ticks again.'),
          ],
        })),
        ...oneWay(() => ({
          name: 'Flying for 20 ticks, releasing the key, and flying again',
          rows,
          player: standing,
          inputs: [hold(1), hold(20, 'jump'), hold(16), hold(24, 'jump')],
          goals: [
            risesFor(13, 38, 61, 'There should be 20 ticks of fuel left for the second press.'),
          ],
        })),
      ],
    },
  ],
} satisfies ExerciseDefinition;
