import {
  always,
  at,
  atLeast,
  between,
  type FixDefinition,
  hold,
  speed,
  standsStill,
} from '../../../grading/vocabulary.ts';

export default {
  goal: 'Make friction slow the fox down until it stands still, in both directions and for any `FRICTION` above 0.',
  cases: (['right', 'left'] as const).flatMap((way) =>
    [0.3, 0.45].map((FRICTION) => ({
      expected: `After a run to the ${way} with a \`FRICTION\` of ${FRICTION}, the fox should slow down and stop, without moving backward.`,
      player: { x: 80 },
      constants: { ACCELERATION: 0.125, FRICTION },
      inputs: [hold(25, way), hold(25)],
      goals: [
        at(27, speed(way), between(0.5, 1.9)),
        always(speed(way), atLeast(0)),
        standsStill({ from: 40 }),
      ],
    })),
  ),
} satisfies FixDefinition;
