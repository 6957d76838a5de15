import type { JSX } from 'preact';
import { Paragraphs, Prose } from '../../ui/Prose.tsx';
import './brief.css';

/** A brief's opening paragraph, which unfolds to show the rest. */
export function Brief({ text }: { text: string }): JSX.Element {
  const brief = text.trim();
  const end = brief.search(/\n\s*\n|^- /m);
  if (end <= 0) {
    return (
      <div class="brief">
        <Paragraphs text={brief} />
      </div>
    );
  }
  return (
    <details class="brief">
      <Prose tag="summary" text={brief.slice(0, end).trim()} />
      <Paragraphs text={brief.slice(end)} />
    </details>
  );
}
