import { approach } from '../../engine/api/maths.ts';

/** The constants that decide a jump. */
export interface Numbers {
  GRAVITY: number;
  JUMP_SPEED: number;
  STOP_JUMP_FORCE: number;
  FALL_LIMIT: number;
  TOP_SPEED: number;
}

export interface Flight {
  /** Above the ground after each tick, from tick 0. The last is the landing. */
  heights: number[];
  height: number;
  /** The tick of the landing. */
  ticks: number;
  /** When the feet reach the ground: part of the way through that tick. */
  time: number;
}

/** Typed numbers can make a jump that never comes down. */
export const LONGEST_FLIGHT = 2000;
/** Nearer the ground than this is on it, as in the controller's collision. */
const TOUCH = 1e-6;

/** A jump over level ground by the rules of platformer/arc.ts, held or tapped for one tick. */
export function fly(numbers: Numbers, button: 'held' | 'tapped'): Flight {
  const heights = [0];
  let [height, vy] = [0, -numbers.JUMP_SPEED];
  do {
    const letGo = button === 'tapped' && heights.length > 1;
    if (letGo && vy < 0) vy = approach(vy, 0, numbers.STOP_JUMP_FORCE);
    vy = Math.min(vy + numbers.GRAVITY, numbers.FALL_LIMIT);
    height -= vy;
    heights.push(Math.max(height, 0));
  } while (height > TOUCH && heights.length <= LONGEST_FLIGHT);

  const ticks = heights.length - 1;
  const spare = height < 0 ? -height / vy : 0;
  return { heights, height: Math.max(...heights), ticks, time: ticks - spare };
}

/** The take-off speed that peaks at exactly this height, with gravity added before each move. */
export function speedFor(height: number, gravity: number): number {
  const rising = Math.ceil((Math.sqrt(1 + (8 * height) / gravity) - 1) / 2);
  return height / rising + (gravity * (rising + 1)) / 2;
}
