import {
  always,
  between,
  type FixDefinition,
  frame,
  hold,
  passesThrough,
} from '../../../grading/vocabulary.ts';

const FRAMES_SHOWN = 20;

export default {
  goal: 'Make the run start again after its last frame, at any `FPS`.',
  cases: [
    ...[15, 30].map((FPS) => ({
      expected: `At ${FPS} fps, frames 0 to 7 should show for ${60 / FPS} ticks each, and then repeat.`,
      constants: { FPS },
      inputs: [hold((FRAMES_SHOWN * 60) / FPS - 1)],
      goals: [
        passesThrough(
          frame,
          Array.from({ length: FRAMES_SHOWN }, (_, count) => count % 8),
        ),
      ],
    })),
    {
      expected:
        'At 45 fps, `localFrame` goes from 7.5 to 8.25. The run should start again then too.',
      constants: { FPS: 45 },
      inputs: [hold(30)],
      goals: [always(frame, between(0, 7))],
    },
  ],
} satisfies FixDefinition;
