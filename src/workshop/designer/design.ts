import { clamp } from '../../engine/api/maths.ts';
import type { Tunable } from '../../program/outline.ts';
import { fly, LONGEST_FLIGHT, type Numbers, speedFor } from './flight.ts';

const NAMES = ['GRAVITY', 'JUMP_SPEED', 'STOP_JUMP_FORCE', 'FALL_LIMIT', 'TOP_SPEED'] as const;
const HALVINGS = 24;

/** A program's jump, and the sliders' ranges, which the designer keeps within. */
export interface Design {
  numbers: Numbers;
  ranges: Record<keyof Numbers, Tunable>;
}

/** The program's jump, or a sentence that says why it cannot be drawn. */
export function readDesign(tunables: Tunable[]): Design | string {
  const design = { numbers: {}, ranges: {} } as Design;
  for (const name of NAMES) {
    const tunable = tunables.find((each) => each.name === name);
    if (!tunable) return `The handles need ${name}, with a range in its comment.`;
    const { value } = tunable;
    const usable = value > 0 || (value === 0 && name === 'STOP_JUMP_FORCE');
    if (!usable || value === Infinity) return `The handles need ${name} to be a positive number.`;
    design.numbers[name] = value;
    design.ranges[name] = tunable;
  }
  const { ticks } = fly(design.numbers, 'held');
  return ticks < LONGEST_FLIGHT ? design : 'This jump takes too long to draw. Add some GRAVITY.';
}

/** Numbers for a held jump of this height that lands on this tick, or as near as the ranges allow. */
export function shapeJump(design: Design, height: number, ticks: number): Partial<Numbers> {
  const { numbers, ranges } = design;
  const gravity = lowestWhere(ranges.GRAVITY, (GRAVITY) => {
    const JUMP_SPEED = speedFor(height, GRAVITY);
    if (JUMP_SPEED > ranges.JUMP_SPEED.max) return true;
    // Aim for the middle of the tick, so that rounding cannot tip the landing into another.
    return fly({ ...numbers, GRAVITY, JUMP_SPEED }, 'held').time <= ticks - 0.5;
  });
  const GRAVITY = tidy(gravity, ranges.GRAVITY);
  // In step with gravity, a tap stays about the same share of the whole jump.
  const stop = (numbers.STOP_JUMP_FORCE * GRAVITY) / numbers.GRAVITY;
  return {
    GRAVITY,
    JUMP_SPEED: tidy(speedFor(height, GRAVITY), ranges.JUMP_SPEED),
    STOP_JUMP_FORCE: tidy(stop, ranges.STOP_JUMP_FORCE),
  };
}

/** The stop force for a one-tick tap of this height, or as near as its range allows. */
export function shapeTap({ numbers, ranges }: Design, height: number): Partial<Numbers> {
  const stop = lowestWhere(
    ranges.STOP_JUMP_FORCE,
    (STOP_JUMP_FORCE) => fly({ ...numbers, STOP_JUMP_FORCE }, 'tapped').height <= height,
  );
  return { STOP_JUMP_FORCE: tidy(stop, ranges.STOP_JUMP_FORCE) };
}

/** Where in a range `enough` turns true, by halving. */
function lowestWhere({ min, max }: Tunable, enough: (value: number) => boolean): number {
  let [low, high] = [min, max];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (enough(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** Short enough to read in the code. */
function tidy(value: number, { min, max }: Tunable): number {
  return clamp(Number(value.toFixed(value < 1 ? 4 : 3)), min, max);
}
