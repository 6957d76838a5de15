import {
  always,
  at,
  atMost,
  changes,
  distance,
  type FixDefinition,
  hold,
  near,
  onScreen,
} from '../../../grading/vocabulary.ts';

const [TICKS, LOOK_TICKS] = [60, 15];
const WALKS = [
  { way: 'right', speed: 1.3, sign: 1 },
  { way: 'left', speed: 1.7, sign: -1 },
] as const;

export default {
  goal: 'Keep the fox on one pixel of the screen while it walks. Keep the lead, and the speed of the fox.',
  cases: WALKS.map(({ way, speed, sign }) => ({
    expected: `Walking ${way} at ${speed} px a tick, the fox should stay on one pixel of the screen.`,
    player: { x: 100.03, vx: sign * speed },
    constants: { TOP_SPEED: speed, LOOK_TICKS },
    inputs: [hold(TICKS, way)],
    goals: [
      changes(onScreen(way), atMost(0)),
      {
        ...always(onScreen(way), near(-speed * LOOK_TICKS, 1.5)),
        expected: 'The camera should still look ahead of the fox, by the whole lead.',
      },
      {
        ...at(TICKS, distance(way), near(speed * TICKS, 1)),
        expected: `The fox should still walk at ${speed} px a tick. Do not change \`player.x\`.`,
      },
    ],
  })),
} satisfies FixDefinition;
