import type { ComponentChildren, JSX } from 'preact';
import './passed.css';

const SPARKS = 18;

interface Props {
  celebrate: boolean;
  /** The way on. */
  children: ComponentChildren;
}

/** What the student sees when every check passes. */
export function Passed({ celebrate, children }: Props): JSX.Element {
  return (
    <div class={`passed row print:hidden ${celebrate ? 'is-new' : ''}`}>
      <span class="medal" aria-hidden="true">
        {Array.from({ length: SPARKS }, (_, index) => (
          <i key={index} style={{ '--turn': String(index / SPARKS) }} />
        ))}
      </span>
      <b>You did it!</b>
      {children}
    </div>
  );
}
