import {
  always,
  at,
  atLeast,
  between,
  distance,
  type ExerciseDefinition,
  flatGround,
  hold,
  near,
  oneWay,
  peaks,
  speed,
} from '../../../grading/vocabulary.ts';

const mask = { left: -16, top: -16, width: 32, height: 32 };
const shaft = [...Array(58).fill('.'.repeat(20)), '#'.repeat(20), '#'.repeat(20)];
const falling = (vy: number) => ({ rows: shaft, player: { x: 160, y: 40, vy, mask } });
const drifts = near(1.5, 0.05);

export default {
  title: 'Open a parachute',
  lesson: 'gravity-and-sensors',
  kind: 'write',
  difficulty: 'gentle',
  minutes: 8,
  longestStep: 17,
  hints: [
    'The parachute acts only when two things are true: jump is held, and `ball.vy` is more than 1.5.',
    '`approach(value, target, step)` brakes a little at a time, and stops at the target.',
    'Approach 1.5 by a step that is clearly larger than gravity, such as 0.5.',
  ],
  wrong: {
    sudden: { misconception: 'cut the speed to the limit in one tick', check: 'brake' },
    'pulls-down': { misconception: 'pull a rising ball toward the limit too', check: 'rise' },
    'weak-brake': { misconception: 'brake by less than gravity adds', check: 'drift' },
  },
  checks: [
    {
      id: 'drift',
      title: 'Falls at 1.5 px a tick while it is open',
      question:
        'Does your parachute wait until the speed is over 1.5, and then remove all that gravity adds?',
      cases: oneWay((pick) => {
        const open = pick(30, 50);
        return {
          ...falling(0),
          name: `Open for ${open} ticks, then closed`,
          inputs: [hold(open, 'jump'), hold(12)],
          goals: [
            {
              ...at(3, speed('down'), between(0.4, 0.9)),
              expected:
                'Below 1.5, only gravity should act, so the speed on tick 3 should be 0.4 to 0.9.',
            },
            always(speed('down'), drifts, { from: 9, to: open }),
            at(open + 12, speed('down'), near(4.125, 0.3)),
          ],
        };
      }),
    },
    {
      id: 'brake',
      title: 'Brakes gently in a fast fall',
      question: 'How much speed does the ball lose on each tick?',
      cases: oneWay((pick) => {
        const vy = pick(7, 10, 0.5);
        return {
          ...falling(vy),
          name: `Opened at ${vy} px a tick`,
          inputs: [hold(46, 'jump')],
          goals: [
            ...[1, 2, 3, 4, 5].map((tick) => ({
              ...at(tick, speed('down'), atLeast(vy - tick - 0.001)),
              expected: `The speed should drop from ${vy} by no more than 1 on each tick.`,
            })),
            always(speed('down'), drifts, { from: 41 }),
          ],
        };
      }, 2),
    },
    {
      id: 'rise',
      title: 'Does not change a rising ball',
      question: 'What is the sign of `ball.vy` on the way up?',
      alreadyPasses: true,
      cases: oneWay(
        () => ({
          name: 'Jumping with the button held',
          rows: flatGround(20),
          player: { x: 160, y: 125, grounded: true, mask },
          inputs: [hold(30, 'jump')],
          goals: [peaks(distance('up'), between(59, 60))],
        }),
        3,
      ),
    },
  ],
} satisfies ExerciseDefinition;
