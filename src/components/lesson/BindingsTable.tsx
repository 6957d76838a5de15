import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { ACTIONS, type Action } from '../../engine/api/input.ts';
import {
  bind,
  DEFAULT_BINDINGS,
  KEYS_PER_ACTION,
  keyOf,
  type Outcome,
  unbind,
} from '../../state/devices/bindings.ts';
import { bindings, saveBindings } from '../../state/devices/saved-bindings.ts';
import type { Message } from '../../state/message.ts';
import { Notice } from '../ui/Notice.tsx';
import './bindings.css';

const SLOTS = Array.from({ length: KEYS_PER_ACTION }, (_, slot) => slot);

/** Lets the reader choose each action's keys, for every lab. */
export function BindingsTable(): JSX.Element {
  const message = useSignal<Message | undefined>(undefined);
  // The first drawing has to match the built page, which knows only the defaults.
  const ready = useSignal(false);
  useEffect(() => {
    ready.value = true;
  }, []);

  function report({ bindings: changed, text }: Outcome): void {
    if (changed) saveBindings(changed);
    message.value = { text, bad: !changed };
  }

  return (
    <section class="key-bindings ui card not-content" aria-label="Your keys" data-pagefind-ignore>
      <p>
        Choose a slot, then press its new key. <b>Backspace</b> empties it, and <b>Esc</b> leaves it
        as it is.
      </p>
      <div class="key-bindings-actions">
        {ACTIONS.map((action) => (
          <div key={action}>
            <b>{action}</b>
            {SLOTS.map((slot) => (
              <Slot key={slot} action={action} slot={slot} ready={ready.value} report={report} />
            ))}
          </div>
        ))}
      </div>
      <div class="row">
        <button
          type="button"
          disabled={!ready.value}
          onClick={() => report({ bindings: DEFAULT_BINDINGS, text: 'The usual keys are back.' })}
        >
          Back to defaults
        </button>
      </div>
      <Notice message={message.value} />
    </section>
  );
}

interface SlotProps {
  action: Action;
  slot: number;
  ready: boolean;
  report(outcome: Outcome): void;
}

function Slot({ action, slot, ready, report }: SlotProps): JSX.Element {
  const listening = useSignal(false);
  /** The key that was just taken. If it is Space or Enter, it must not press the button again. */
  const taken = useSignal('');
  const name: string | undefined = (ready ? bindings.value : DEFAULT_BINDINGS)[action][slot]?.name;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat && event.key !== 'Tab') event.preventDefault();
    if (!listening.value || event.repeat) return;
    // Tab and the browser's shortcuts are refused, and still do their jobs.
    const browsers =
      /^(Tab|F\d+)$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey;
    if (!browsers) event.preventDefault();
    listening.value = false;
    taken.value = event.code;
    const empties = event.key === 'Backspace' || event.key === 'Delete';
    report(
      empties
        ? unbind(bindings.value, action, slot)
        : bind(bindings.value, action, slot, keyOf(event)),
    );
  }

  return (
    <button
      type="button"
      class={name || listening.value ? undefined : 'is-empty'}
      disabled={!ready}
      aria-label={`${action}, key ${slot + 1}: ${listening.value ? 'press a key' : (name ?? 'none, add')}`}
      aria-pressed={listening.value}
      onClick={({ currentTarget }) => {
        // Safari does not focus a button when it is clicked.
        currentTarget.focus();
        listening.value = !listening.value;
      }}
      onKeyDown={onKeyDown}
      onKeyUp={(event) => {
        if (event.code === taken.value) event.preventDefault();
        taken.value = '';
      }}
      onBlur={() => {
        listening.value = false;
      }}
    >
      {listening.value ? 'Press a key' : (name ?? 'Add')}
    </button>
  );
}
