import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Source } from '../../state/lab/source.ts';
import { Listing } from './Listing.tsx';
import { rowsOf, useScrollToMarks } from './marked-lines.ts';

/** Where the editor should open, so that nothing seems to move. */
export interface CursorPosition {
  scrollTop?: number;
  /** Where the reader clicked. */
  cursor?: { lineNumber: number; column: number };
}

/** The open file, before any editor has loaded. A click on it asks for one. */
export function Reader({
  source,
  edit,
}: {
  source: Source;
  edit(place: CursorPosition): void;
}): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const file = source.file.value;
  useScrollToMarks(scroller, source);

  function onPointerUp({ target, pointerType, button }: PointerEvent): void {
    const line = (target as Element).closest<HTMLElement>('.line');
    const { isCollapsed, anchorNode, anchorOffset } = getSelection() as Selection;
    if (pointerType !== 'mouse' || button !== 0 || !line || !anchorNode || !isCollapsed) return;
    const before = new Range();
    before.setStart(line, 0);
    before.setEnd(anchorNode, anchorOffset);
    edit({ cursor: { lineNumber: Number(line.dataset.line), column: String(before).length + 1 } });
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <div key={file} ref={scroller} class="reader is-source" tabIndex={0} onPointerUp={onPointerUp}>
      <Listing text={source.program.value[file]} rowAt={rowsOf(source)} />
    </div>
  );
}
