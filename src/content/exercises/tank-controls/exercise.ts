import {
  always,
  type ExerciseDefinition,
  hold,
  near,
  oneWay,
  speed,
  standsStill,
} from '../../../grading/vocabulary.ts';

const rows = Array(11).fill('.'.repeat(20));
const heading = (direction: number) => ({ x: 160, y: 96, direction });

/** At this speed, and all of it along this direction. */
const drives = (pace: number, direction: number, from: number, to?: number) => [
  always(speed(), near(pace, 0.015), { from, to }),
  always(speed(direction % 360), near(pace, 0.015), { from, to }),
];

export default {
  title: 'Tank controls',
  lesson: 'eight-way-movement',
  kind: 'write',
  difficulty: 'gentle',
  minutes: 7,
  longestStep: 6,
  hints: [
    'Angles grow anticlockwise, so to turn right, subtract `TURN_RATE`.',
    'Choose a speed first: 0, `DRIVE_SPEED`, or a negative one for backward.',
    'Then, on every tick, set `player.vx = stepX(speed, player.direction)`, and the same for `vy` with `stepY`.',
  ],
  wrong: {
    'flipped-y': {
      misconception: 'change the sign of y, although stepY has already done that',
      check: 'forward',
    },
    'never-stops': {
      misconception: 'leave the old velocity when no key is held',
      check: 'forward',
    },
    'turns-round': { misconception: 'reverse by changing the direction', check: 'backward' },
  },
  checks: [
    {
      id: 'forward',
      title: 'Moves in the direction that it points, and stops',
      question: 'Do you set both `vx` and `vy` on every tick, even with no key held?',
      cases: [20, 200].flatMap((least) =>
        oneWay((pick) => {
          const [direction, pace] = [least + pick(0, 50, 5), pick(1, 2.5, 0.25)];
          return {
            name: `Holding up for 20 ticks, pointing at ${direction}°`,
            rows,
            player: heading(direction),
            constants: { DRIVE_SPEED: pace },
            inputs: [hold(20, 'up'), hold(8)],
            goals: [...drives(pace, direction, 2, 20), standsStill({ from: 22 })],
          };
        }, least),
      ),
    },
    {
      id: 'turn',
      title: 'Turns right while still, and left while moving',
      question: 'Does a right turn make the angle bigger or smaller?',
      cases: oneWay((pick) => {
        const rate = pick(4, 6, 0.5);
        return {
          name: `Turning right for 10 ticks at ${rate}° a tick, driving, then turning left for 20`,
          rows,
          player: heading(0),
          constants: { DRIVE_SPEED: 1.5, TURN_RATE: rate },
          inputs: [hold(10, 'right'), hold(10, 'up'), hold(20, 'up', 'left'), hold(10, 'up')],
          goals: [
            standsStill({ to: 10 }),
            ...drives(1.5, 360 - 10 * rate, 12, 20),
            always(speed(), near(1.5, 0.015), { from: 21 }),
            ...drives(1.5, 10 * rate, 42),
          ],
        };
      }, 2),
    },
    {
      id: 'backward',
      title: 'Moves backward at half speed, still pointing forward',
      question: 'What does `stepX` give for a negative length?',
      cases: oneWay((pick) => {
        const [direction, pace] = [pick(100, 170, 10), pick(1, 2.5, 0.25)];
        return {
          name: `Holding down for 20 ticks and then up, pointing at ${direction}°`,
          rows,
          player: heading(direction),
          constants: { DRIVE_SPEED: pace },
          inputs: [hold(20, 'down'), hold(15, 'up')],
          goals: [...drives(pace / 2, direction + 180, 2, 20), ...drives(pace, direction, 22)],
        };
      }, 3),
    },
  ],
} satisfies ExerciseDefinition;
