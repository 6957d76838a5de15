import type { JSX } from 'preact';
import type { Message } from '../../state/message.ts';
import { Prose } from './Prose.tsx';

/** The outcome of something that the reader just did. A screen reader speaks it. */
export function Notice({ message }: { message: Message | undefined }): JSX.Element {
  return (
    <div role="status">
      {message && (
        <p class={`notice ${message.bad ? 'is-bad' : 'is-good'}`}>
          <Prose text={message.text} />
        </p>
      )}
    </div>
  );
}
