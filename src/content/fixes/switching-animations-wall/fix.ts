import {
  always,
  animation,
  type FixDefinition,
  hold,
  is,
  passesThrough,
  standsStill,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the fox stand when a wall stops it. It must still run whenever it really moves.',
  cases: [
    ...(['right', 'up', 'left', 'down'] as const).map((way) => ({
      expected: `The fox should run ${way}, and then stand while it pushes the wall.`,
      constants: { WALK_SPEED: 1.5 },
      inputs: [hold(55, way)],
      goals: [passesThrough(animation, ['run', 'idle'], { from: 2 }), standsStill({ from: 50 })],
    })),
    {
      expected: 'The fox should run while it slides along a wall.',
      player: { x: 139, y: 32 },
      constants: { WALK_SPEED: 1.5 },
      inputs: [hold(20, 'right', 'down')],
      goals: [always(animation, is('run'), { from: 2 })],
    },
  ],
} satisfies FixDefinition;
