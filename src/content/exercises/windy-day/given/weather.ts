/** The usual wind, in px a tick to the right (-2 to 2, step 0.25). */
const BREEZE = 0.25;
/** The stronger wind, in px a tick (-2 to 2, step 0.25). */
const GUST = 1;

/** The wind changes between the two speeds once a second. */
export function windAt(tick: number): number {
  return tick % 120 < 60 ? BREEZE : GUST;
}
