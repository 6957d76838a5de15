/** The corners of a line on a graph, oldest first. */
export type Curve = [tick: number, value: number][];

/** A tick keeps 200 shapes, and eight curves have to share them. */
const MAX_CORNERS = 23;

/** Adds a point, and cuts off everything before the tick `first`. */
export function extend(
  old: Curve | undefined,
  tick: number,
  value: number,
  first: number,
): Curve {
  const curve: Curve = [...(old ?? []), [tick, value]];

  while (curve.length > 1 && curve[1][0] <= first) curve.shift();
  if (curve.length > 1 && curve[0][0] < first) {
    curve[0] = [first, between(curve[0], curve[1], first)];
  }
  if (curve.length > MAX_CORNERS) curve.splice(flattest(curve), 1);
  return curve;
}

/** The corner that would be missed the least. */
function flattest(curve: Curve): number {
  let best = 1;
  let least = Infinity;
  for (let i = 1; i < curve.length - 1; i++) {
    const [a, b] = [curve[i - 1], curve[i + 1]];
    const bend = curve[i][1] - between(a, b, curve[i][0]);
    const area = Math.abs(bend) * (b[0] - a[0]);
    if (area < least) [best, least] = [i, area];
  }
  return best;
}

/** The value at a tick, on the straight line from a to b. */
function between(a: number[], b: number[], tick: number): number {
  return a[1] + ((b[1] - a[1]) * (tick - a[0])) / (b[0] - a[0]);
}
