import { at, type FixDefinition, field, hold, near } from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make the left and top walls stop the fox, as the other two do.',
  cases: (
    [
      ['left', 'x', -64],
      ['up', 'y', -32],
      ['right', 'x', 63],
    ] as const
  ).map(([way, axis, edge]) => ({
    expected: `Going ${way}, the fox should stop where \`${axis}\` is ${edge}.`,
    constants: { WALK_SPEED: 1 },
    inputs: [hold(110, way)],
    goals: [at(110, field(axis), near(edge, 0.5))],
  })),
} satisfies FixDefinition;
