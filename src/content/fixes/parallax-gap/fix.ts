import {
  at,
  atLeast,
  cameraDistance,
  type FixDefinition,
  hold,
  layerDistance,
  seamless,
} from '../../../grading/vocabulary.ts';

const RUNS = [
  { x: 200, way: 'left', back: 'right', place: 'As the camera passes 0' },
  { x: -1800, way: 'left', back: 'right', place: 'Far to the left of 0' },
  { x: 900, way: 'right', back: 'left', place: 'To the right of 0' },
] as const;

export default {
  goal: 'Make the mountains slide, and cover the whole screen, on both sides of 0.',
  cases: RUNS.map(({ x, way, back, place }) => ({
    expected: `${place}, the mountains should still slide when the camera moves.`,
    player: { x },
    constants: { FAR_RATE: 0.2, NEAR_RATE: 0.4 },
    inputs: [hold(70, way)],
    goals: [
      ...(['near', 'far'] as const).map((layer) => ({
        ...seamless(layer),
        expected: `${place}, the ${layer} mountains should cover the screen with no gap.`,
      })),
      at(70, cameraDistance(way), atLeast(200)),
      at(70, layerDistance('near', back), atLeast(80)),
    ],
  })),
} satisfies FixDefinition;
