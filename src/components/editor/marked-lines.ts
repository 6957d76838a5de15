import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Source } from '../../state/lab/source.ts';
import type { Row } from './Listing.tsx';

/** The open file's rows, with the line at fault and those that the lesson points at. */
export function rowsOf(source: Source): (index: number) => Row {
  const file = source.file.value;
  const [problem, lines] = [source.problem.value, source.highlighted.value];
  return (index) => {
    const label = index + 1;
    if (problem?.file === file && problem.line === label) return { label, kind: 'faulty' };
    const pointedAt = lines?.file === file && label >= lines.first && label <= lines.last;
    return { label, kind: pointedAt ? 'highlighted' : undefined };
  };
}

/** Scrolls a listing to the line that an error's link, or the lesson, last asked for. */
export function useScrollToMarks(scroller: RefObject<HTMLElement>, source: Source): void {
  const [file, spot, pointedAt] = [source.file.value, source.spot.value, source.pointedAt.value];

  const rowAt = (line: number): HTMLElement | null | undefined =>
    scroller.current?.querySelector<HTMLElement>(`[data-line="${line}"]`);

  function scrollTo(line: number): void {
    const row = rowAt(line);
    if (row) scroller.current?.scrollTo({ top: row.offsetTop - 8 });
  }

  function isInView(line: number): boolean {
    const { scrollTop = 0, clientHeight = 0 } = scroller.current ?? {};
    const { offsetTop = -1, offsetHeight = 0 } = rowAt(line) ?? {};
    return offsetTop >= scrollTop && offsetTop + offsetHeight <= scrollTop + clientHeight;
  }

  useEffect(() => {
    if (spot?.file === file) scrollTo(spot.line);
  }, [spot, file]);
  useEffect(() => {
    const lines = source.highlighted.peek();
    if (lines?.file === file && ![lines.first, lines.last].every(isInView)) scrollTo(lines.first);
  }, [pointedAt, file]);
}
