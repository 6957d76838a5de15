import { type FixDefinition, field, passesThrough } from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make angles below 0° and above 360° give the nearest facing too.',
  after: 'facing-dial',
  // The demo goes once around the dial.
  cases: [-1, 0, 1].map((turns) => ({
    expected: `From ${360 * turns}° to ${360 * (turns + 1)}°, the facings should be 0, 1, 2, 3 and then 0 again.`,
    constants: { DIRECTIONS: 4, EXTRA_TURNS: turns },
    goals: [passesThrough(field('facing'), [0, 1, 2, 3, 0])],
  })),
} satisfies FixDefinition;
