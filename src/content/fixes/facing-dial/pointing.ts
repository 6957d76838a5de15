import type { InputSpan } from '../../../documents/inputs.ts';
import { stepX, stepY } from '../../../engine/api/maths.ts';
import { at, field, is } from '../../../grading/vocabulary.ts';

/** Holds the pointer at an angle from the middle of a dial. */
export function pointAt([x, y]: [number, number], angle: number, ticks: number): InputSpan {
  return { ticks, pointer: [x + stepX(50, angle), y + stepY(50, angle)] };
}

/** Tries both sides of each border, with some whole turns added to every angle. */
export function aroundTheDial(turns: number) {
  const angles = [10, 40, 50, 130, 140, 220, 230, 310, 320, 350];
  return {
    expected: 'The fox should use the nearest facing.',
    constants: { DIRECTIONS: 4, EXTRA_TURNS: turns },
    inputs: angles.map((angle) => pointAt([160, 103], angle, 1)),
    goals: angles.map((angle, index) => {
      const nearest = Math.round(angle / 90) % 4;
      return {
        ...at(index + 1, field('facing'), is(nearest)),
        expected: `At ${angle + 360 * turns}°, the facing should be ${nearest}.`,
      };
    }),
  };
}
