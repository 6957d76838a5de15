/** The one replacement that turns `before` into `after` and leaves their shared ends alone. */
export function smallestEdit(
  before: string,
  after: string,
): { start: number; end: number; insert: string } {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && before[start] === after[start]) start++;
  let tail = 0;
  while (start + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start, end: before.length - tail, insert: after.slice(start, after.length - tail) };
}
