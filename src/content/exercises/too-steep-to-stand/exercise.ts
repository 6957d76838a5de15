import type { Curve } from '../../../engine/api/level.ts';
import { angleOf } from '../../../engine/api/maths.ts';
import {
  at,
  atLeast,
  bothWays,
  distance,
  type ExerciseDefinition,
  hold,
  near,
  reaches,
  standsStill,
} from '../../../grading/vocabulary.ts';

const mask = { left: -9, top: -19, width: 18, height: 38 };
/** The ground's height halfway along the ramp, in px. */
const MIDDLE = 112;

/** A ramp that drops 6 tiles to the right. Its angle follows from its width in tiles. */
function ramp(width: number) {
  const columns = width + 16;
  const rows = [
    ...Array(4).fill('.'.repeat(columns)),
    ...Array(6).fill('#'.repeat(8).padEnd(columns, '.')),
    ...Array(2).fill('#'.repeat(columns)),
  ];
  const curves: Curve[] = [{ shape: 'ramp', from: [8, 4], to: [8 + width, 10] }];
  // The uphill foot, 9 px from the centre, is the one that touches.
  const standing = { x: 128 + width * 8, y: MIDDLE - 19 - (9 * 6) / width, mask };
  return { scene: { rows, curves }, standing, degrees: Math.round(angleOf(width, -6)) };
}

export default {
  title: 'Too steep to stand on',
  lesson: 'slopes',
  kind: 'write',
  difficulty: 'gentle',
  minutes: 8,
  longestStep: 16,
  hints: [
    'Two things must both be true: `groundSpeed` is 0, and the ground is steep.',
    'A slope that falls to the right has an angle such as 333°. That is only 27° from flat: use `angleBetween(player.groundAngle, 0)`.',
    '`stepY(0.125, player.groundAngle)` is a small speed that points downhill, whichever way the slope faces.',
  ],
  wrong: {
    'one-way': { misconception: 'push the same way on every slope', check: 'steep' },
    'raw-angle': { misconception: 'treat 333° as a steep slope', check: 'gentle' },
    'every-tick': { misconception: 'replace the speed of a fox that is moving', check: 'run-up' },
    'pulls-twice': { misconception: 'add a second pull to a fox that is moving', check: 'run-up' },
  },
  checks: [
    {
      id: 'steep',
      title: 'Slides down a steep slope',
      question: 'Which sign of `groundSpeed` is downhill on this slope?',
      cases: [6, 9].flatMap((width) =>
        bothWays(() => {
          const { scene, standing, degrees } = ramp(width);
          return {
            name: `At rest on a slope of ${degrees}° that falls to the {right}`,
            ...scene,
            player: { ...standing, groundAngle: 360 - degrees },
            inputs: [hold(40)],
            goals: [reaches(distance('right'), atLeast(6))],
          };
        }),
      ),
    },
    {
      id: 'gentle',
      title: 'Stands on a gentle slope',
      question: 'How far from flat is an angle of 333°?',
      alreadyPasses: true,
      cases: bothWays(() => {
        const { scene, standing, degrees } = ramp(12);
        return {
          name: `At rest on a slope of ${degrees}°, then walking {right}`,
          ...scene,
          player: { ...standing, groundAngle: 360 - degrees },
          inputs: [hold(20), hold(20, 'right')],
          goals: [standsStill({ from: 2, to: 20 }), at(40, distance('right'), atLeast(10))],
        };
      }),
    },
    {
      id: 'run-up',
      title: 'Keeps its speed going uphill',
      question: 'What does `slide` do to a fox that is already moving?',
      alreadyPasses: true,
      cases: bothWays((pick) => {
        const { scene, standing, degrees } = ramp(8);
        const runUp = pick(3.5, 4.5, 0.25);
        // Across is 0.8 of along on this ramp, and the usual pull costs about 3 px.
        const climb = Math.round(15 * 0.8 * runUp) - 3;
        return {
          name: `Running {left} up a slope of ${degrees}°`,
          ...scene,
          player: { ...standing, groundAngle: 360 - degrees, groundSpeed: -runUp },
          inputs: [hold(15, 'left')],
          goals: [at(15, distance('left'), near(climb, 3))],
        };
      }),
    },
  ],
} satisfies ExerciseDefinition;
