import { always, type FixDefinition, field, hold, near } from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the fox stand still against every wall, with no gap.',
  cases: (
    [
      ['right', 'x', 47],
      ['down', 'y', 63],
      ['left', 'x', 16],
    ] as const
  ).map(([way, axis, edge]) => ({
    expected: `Going ${way}, the fox should stop where \`${axis}\` is ${edge}, and stay there.`,
    player: { x: 32, y: 46 },
    constants: { WALK_SPEED: 0.4 },
    inputs: [hold(60, way)],
    goals: [always(field(axis), near(edge, 0.01), { from: 50 })],
  })),
} satisfies FixDefinition;
