import type { JSX } from 'preact';

/**
 * Words that change while the page is open. A browser's Translate replaces text nodes, so an update
 * to the old node would never show. With its own key, each text is a new element.
 */
export function Label({ text }: { text: string }): JSX.Element {
  return <span key={text}>{text}</span>;
}

/** For `translate`, on code and names. In the browser Preact sets the property, where 'no' is true. */
export const KEEP_AS_TYPED = (import.meta.env.SSR && 'no') as boolean;
