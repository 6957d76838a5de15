import type { JSX } from 'preact';
import { KEEP_AS_TYPED } from './Label.tsx';

/** A line of text with `code` and **bold** in it. It is never read as HTML. */
export function Prose({ text, tag }: { text: string; tag?: 'p' | 'li' | 'summary' }): JSX.Element {
  const parts = text.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return part[0] === '`' ? (
      <code translate={KEEP_AS_TYPED}>{part.slice(1, -1)}</code>
    ) : (
      <b>{part.slice(2, -2)}</b>
    );
  });
  const Tag = tag ?? 'span';
  // The key is for a browser's Translate, as in `Label`.
  return <Tag key={text}>{parts}</Tag>;
}

/** The same, with its line breaks. */
function Lines({ text, tag: Tag }: { text: string; tag: 'p' | 'li' }): JSX.Element {
  const lines = text.trim().split(/\r?\n/);
  return <Tag>{lines.map((line, index) => [index > 0 && <br />, <Prose text={line} />])}</Tag>;
}

/** The same, in paragraphs and lists of lines that start with a dash. */
export function Paragraphs({ text }: { text: string }): JSX.Element {
  const blocks = text.trim().split(/\n\s*\n/);
  return (
    <div class="paragraphs">
      {blocks.map((block) => {
        const [lead, ...items] = block.split(/^- /m);
        return (
          <>
            {lead && <Lines tag="p" text={lead} />}
            {items.length > 0 && (
              <ul>
                {items.map((item) => (
                  <Lines tag="li" text={item} />
                ))}
              </ul>
            )}
          </>
        );
      })}
    </div>
  );
}
