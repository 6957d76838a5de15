import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Message, refusal } from '../../state/message.ts';
import { Prose } from './Prose.tsx';

/** Runs a job, and gives whether it went well. `opening` names the file or link that it reads. */
type Attempt = (job: () => unknown, opening?: string) => Promise<boolean>;

/** A message for a `Notice`. Each attempt clears it, and one that throws leaves its reason there. */
export function useAttempt(): [Signal<Message | undefined>, Attempt] {
  const message = useSignal<Message>();
  const attempt: Attempt = async (job, opening) => {
    message.value = undefined;
    try {
      await job();
      return true;
    } catch (error) {
      message.value = opening
        ? refusal(opening, error)
        : { bad: true, text: (error as Error).message };
      return false;
    }
  };
  return [message, attempt];
}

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
