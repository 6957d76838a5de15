import {
  always,
  at,
  distance,
  type FixDefinition,
  hold,
  near,
  speed,
} from '../../../grading/vocabulary.ts';

const mask = { left: -24, top: 0, width: 48, height: 6 };

export default {
  goal: 'Make the fox move at the same speed as the platform that it stands on.',
  cases: [1, -1.5].map((vx) => ({
    expected: `On a platform with a \`vx\` of ${vx}, the fox should stay on the same spot of it.`,
    player: { x: 120, y: 80 },
    actors: [{ animation: 'platform', x: 120, y: 80, vx, vy: 0, trip: 120, mask }],
    inputs: [hold(40)],
    goals: [
      always(speed('right'), near(vx, 0.01), { from: 3 }),
      at(40, distance('down'), near(0, 0.01)),
    ],
  })),
} satisfies FixDefinition;
