import type { Cut } from '../../documents/skin.ts';
import { TICKS_PER_SECOND } from '../../engine/api/maths.ts';

/** If every change of picture is this close to its time, every duration is right to a tick. */
const SLACK_MS = 1000 / TICKS_PER_SECOND / 2;

export interface Shown {
  cut: Cut;
  ms: number;
}

/** A strip has one rate. This takes the slowest that keeps time, and lists a held cut again. */
export function atOneRate(shown: Shown[]): { cuts: Cut[]; fps: number } {
  let total = 0;
  const ends = shown.map(({ ms }) => {
    total += ms;
    return total;
  });
  // A step of one tick always keeps time, so the search ends there at the latest.
  for (let steps = shown.length; ; steps++) {
    const step = total / steps;
    const stepsTo = (end = 0) => Math.round(end / step);
    if (ends.some((end) => Math.abs(stepsTo(end) * step - end) > SLACK_MS)) continue;
    const cuts = shown.flatMap(({ cut }, index) =>
      Array<Cut>(stepsTo(ends[index]) - stepsTo(ends[index - 1])).fill(cut),
    );
    return { cuts, fps: (steps * 1000) / total };
  }
}
