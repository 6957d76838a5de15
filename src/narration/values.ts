import type { Frame } from '../engine/frame.ts';

/** The graph steps along its axis by adding, which never ends where a step is lost in rounding. */
const MAX_PLOTTED = 1e12;

/** A value that the program watches, or else the player's field of that name. */
export function valueIn({ trace, player }: Frame, name: string): unknown {
  return trace.watches.find((watch) => watch.name === name)?.value ?? player[name];
}

/** The same as a number to plot. True is 1, and anything else leaves a gap. */
export function numberIn(frame: Frame, name: string): number | null {
  const value = valueIn(frame, name);
  if (typeof value === 'number') return Math.abs(value) <= MAX_PLOTTED ? value : null;
  const flag = typeof value === 'object' ? -1 : ['false', 'true'].indexOf(String(value));
  return flag < 0 ? null : flag;
}
