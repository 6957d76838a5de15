import {
  always,
  atLeast,
  distance,
  type FixDefinition,
  hold,
  near,
  reaches,
  speed,
} from '../../../grading/vocabulary.ts';

const tuning = {
  WALL_REACH: 3,
  WALL_KICK: 2.5,
  JUMP_SPEED: 5,
  GRAVITY: 0.25,
  TOP_SPEED: 3,
  ACCELERATION: 0.25,
  AIR_CONTROL: 0.7,
};
const KICKS = [
  { x: 118, toward: 'left', away: 'right', LOCK_TICKS: 10 },
  { x: 378, toward: 'right', away: 'left', LOCK_TICKS: 16 },
] as const;

export default {
  goal: 'After a wall jump, ignore left and right for `LOCK_TICKS` ticks.',
  cases: [
    ...KICKS.map(({ x, toward, away, LOCK_TICKS }) => ({
      expected: `With \`LOCK_TICKS\` at ${LOCK_TICKS}, the fox should jump away from the wall and keep its sideways speed for that long.`,
      constants: { ...tuning, LOCK_TICKS },
      player: { x, y: 110, grounded: false },
      inputs: [hold(LOCK_TICKS + 8, toward, 'jump')],
      goals: [
        always(speed(away), near(2.5, 0.01), { from: 2, to: LOCK_TICKS - 1 }),
        reaches(distance('up'), atLeast(40)),
        {
          ...reaches(speed(away), near(1.8, 0.2)),
          expected: 'When the lock ends, the player should be able to steer again.',
        },
      ],
    })),
    {
      expected: 'A press in the air, with no wall near, should not stop the steering.',
      constants: { ...tuning, LOCK_TICKS: 10 },
      player: { x: 240, y: 60, grounded: false },
      inputs: [hold(8, 'right', 'jump')],
      goals: [reaches(speed('right'), atLeast(1))],
    },
  ],
} satisfies FixDefinition;
