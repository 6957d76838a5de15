import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Source } from '../../state/lab/source.ts';

/** The editor for phones and screen readers. */
export function TextBox({ source }: { source: Source }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const file = source.file.value;
  const spot = source.spot.value;

  useLayoutEffect(() => {
    const element = box.current as HTMLTextAreaElement;
    const above = element.value.split('\n').slice(0, spot?.file === file ? spot.line - 1 : 0);
    const offset = above.reduce((sum, line) => sum + line.length + 1, 0);
    element.setSelectionRange(offset, offset);
    element.focus({ preventScroll: true });
    element.closest('.code-pane')?.scrollIntoView({ block: 'nearest' });
  }, [spot]);

  return (
    <textarea
      // Another file gets another box, or Undo could bring in the first one's text.
      key={file}
      ref={box}
      class="text-box"
      aria-label={`Code of ${file}`}
      value={source.program.value[file]}
      readOnly={!source.canEdit(file)}
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      autocorrect="off"
      onInput={({ currentTarget }) => source.write(file, currentTarget.value)}
    />
  );
}
