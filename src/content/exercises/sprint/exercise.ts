import type { Pick } from '../../../grading/variations.ts';
import {
  always,
  at,
  between,
  bothWays,
  type ExerciseDefinition,
  flatGround,
  hold,
  near,
  speed,
  standsStill,
} from '../../../grading/vocabulary.ts';

const mask = { left: -6, top: -22, width: 12, height: 22 };
const running = (vx: number) => ({
  rows: flatGround(60),
  player: { x: 160, y: 144, vx, grounded: true, mask },
});

/** No gap between the speeds is a whole number of steps, so an overshoot shows. */
const numbers = (pick: Pick) => ({
  ACCELERATION: pick(0.19, 0.23, 0.04),
  FRICTION: pick(0.09, 0.11, 0.02),
  BRAKING: pick(0.45, 0.55, 0.1),
  RUN_SPEED: pick(1.5, 2, 0.5),
  SPRINT_SPEED: pick(4.5, 5, 0.5),
});

/** The speed `ticks` into a steady change that begins after tick `since`, give or take a tick. */
function partWay(from: number, step: number, ticks: number, since = 0) {
  return at(since + ticks, speed('right'), near(from + step * ticks, Math.abs(step) + 0.01));
}

export default {
  title: 'A sprint button',
  lesson: 'acceleration',
  kind: 'write',
  difficulty: 'stretch',
  minutes: 12,
  longestStep: 12,
  hints: [
    "Start by choosing this tick's top speed, and keeping it in a variable such as `top`.",
    'When you release X, the fox is above its top speed. Which of the three branches runs then?',
    'None does. Add a last `else`, which uses `approach` to move `vx` toward `push * top` by `FRICTION`.',
  ],
  wrong: {
    snaps: { misconception: 'treat a top speed as a hard limit', check: 'eases' },
    'keeps-speed': {
      misconception: 'expect a lower top speed to slow the fox by itself',
      check: 'eases',
    },
    overshoots: {
      misconception: 'subtract friction without stopping at the target',
      check: 'eases',
    },
    'right-only': { misconception: 'forget that a leftward speed is negative', check: 'eases' },
    'skips-braking': { misconception: 'let the sprint button prevent braking', check: 'stops' },
  },
  checks: [
    {
      id: 'sprints',
      title: 'Speeds up to a run, then to a sprint',
      question: 'Which top speed should apply on this tick, and how fast should the fox get there?',
      cases: bothWays((pick) => {
        const constants = numbers(pick);
        const { ACCELERATION, RUN_SPEED, SPRINT_SPEED } = constants;
        return {
          ...running(0),
          name: `Running {right} at ${RUN_SPEED}, then holding X from tick 21 to sprint at ${SPRINT_SPEED}`,
          constants,
          inputs: [hold(20, 'right'), hold(35, 'right', 'dash')],
          goals: [
            partWay(0, ACCELERATION, 5),
            always(speed('right'), near(RUN_SPEED, 0.01), { from: 14, to: 20 }),
            partWay(RUN_SPEED, ACCELERATION, 8, 20),
            always(speed('right'), near(SPRINT_SPEED, 0.01), { from: 42 }),
          ],
        };
      }),
    },
    {
      id: 'eases',
      title: 'Slows from a sprint to a run',
      question: 'Which line runs when the fox is above its top speed, and where does it stop?',
      cases: bothWays((pick) => {
        const constants = numbers(pick);
        const { FRICTION, RUN_SPEED, SPRINT_SPEED } = constants;
        const settled = 7 + Math.ceil((SPRINT_SPEED - RUN_SPEED) / FRICTION);
        return {
          ...running(SPRINT_SPEED),
          name: `Sprinting {right} at ${SPRINT_SPEED}, and releasing X after tick 5`,
          constants,
          inputs: [hold(5, 'right', 'dash'), hold(55, 'right')],
          goals: [
            partWay(SPRINT_SPEED, -FRICTION, 3, 5),
            partWay(SPRINT_SPEED, -FRICTION, 18, 5),
            always(speed('right'), between(RUN_SPEED - 0.01, SPRINT_SPEED + 0.01)),
            always(speed('right'), near(RUN_SPEED, 0.01), { from: settled }),
          ],
        };
      }, 2),
    },
    {
      id: 'stops',
      title: 'Still brakes and slides with X held',
      question: 'Should X matter when you push back, or hold no direction?',
      alreadyPasses: true,
      cases: bothWays((pick) => {
        const constants = numbers(pick);
        const { BRAKING, FRICTION, SPRINT_SPEED } = constants;
        return {
          ...running(SPRINT_SPEED),
          name: 'Sprinting {right}, then sliding for 10 ticks and braking for 4, with X held',
          constants,
          inputs: [hold(10, 'dash'), hold(4, 'left', 'dash'), hold(35, 'dash')],
          goals: [
            partWay(SPRINT_SPEED, -FRICTION, 10),
            partWay(SPRINT_SPEED - 10 * FRICTION, -BRAKING, 4, 10),
            standsStill({ from: 48 }),
          ],
        };
      }, 3),
    },
  ],
} satisfies ExerciseDefinition;
