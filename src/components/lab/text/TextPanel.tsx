import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { LabModel } from '../../../state/lab/lab-model.ts';
import type { Source } from '../../../state/lab/source.ts';
import { useLoaded } from '../../ui/use-loaded.ts';

/** Kept with the source, so that it stays open when an exercise swaps in a replay. */
const switches = new WeakMap<Source, Signal<boolean>>();

/** Whether a lab's text view is open. */
export function textSwitchOf({ source }: LabModel): Signal<boolean> {
  const open = switches.get(source) ?? signal(false);
  switches.set(source, open);
  return open;
}

/** Fetches the text view when it is first opened. */
export function TextPanel({ model }: { model: LabModel }): JSX.Element {
  const { value, error } = useLoaded(() => import('./TextView.tsx'));
  const waiting = error ? 'The text view did not load. Reload the page.' : 'Loading…';
  return (
    <section class="text-view" aria-label={`Text view: ${model.lab.title}`}>
      {value ? <value.TextView model={model} /> : <p role="status">{waiting}</p>}
    </section>
  );
}
