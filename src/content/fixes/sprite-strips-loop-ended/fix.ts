import { always, at, type FixDefinition, field, hold, is } from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make `actor.animationEnded` true for one tick at the end of each loop, so that `loops` counts them.',
  after: 'sprite-strips-loop',
  cases: [
    {
      expected: '`loops` should grow by 1 each time that the run ends, and at no other time.',
      constants: { FPS: 15 },
      inputs: [hold(70)],
      goals: [
        at(30, field('loops'), is(0)),
        always(field('loops'), is(1), { from: 34, to: 62 }),
        at(70, field('loops'), is(2)),
      ],
    },
  ],
} satisfies FixDefinition;
