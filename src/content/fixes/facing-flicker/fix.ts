import { stepX, stepY } from '../../../engine/api/maths.ts';
import { type FixDefinition, field, passesThrough } from '../../../grading/vocabulary.ts';

/** The needle shakes once each way in this time. */
const SHAKE_TICKS = 22;

/** Crosses a diagonal slowly, so that a border that has only been moved still flickers. */
function crossing(from: number, to: number): FixDefinition['cases'][number] {
  const angles = [35, 40, 45, 50, 55, 70].map((turn) => from + Math.sign(to - from) * turn);
  const [first, last] = [from, to].map((angle) => (angle / 90) % 4);
  return {
    expected: `As the needle moves slowly from ${from}° to ${to}°, the fox should turn exactly once.`,
    player: { facing: first },
    constants: { WOBBLE: 3 },
    inputs: angles.map((angle) => ({
      ticks: SHAKE_TICKS,
      pointer: [160 + stepX(50, angle), 88 + stepY(50, angle)],
    })),
    goals: [passesThrough(field('facing'), [first, last])],
  };
}

export default {
  goal: 'Stop the flicker when the needle shakes by 3°. The fox must still turn before the needle is 25° past a diagonal.',
  cases: [crossing(0, 90), crossing(90, 0), crossing(360, 270), crossing(270, 360)],
} satisfies FixDefinition;
