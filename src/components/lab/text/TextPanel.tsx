import type { JSX } from 'preact';
import type { LabModel } from '../../../state/lab/lab-model.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { switchesOf } from '../switches.ts';

export function TextViewButton({ model }: { model: LabModel }): JSX.Element {
  const { textView } = switchesOf(model);
  return (
    <button
      type="button"
      title="What happened, in words, and a table of frames"
      aria-expanded={textView.value}
      onClick={() => {
        textView.value = !textView.value;
      }}
    >
      Text view
    </button>
  );
}

export function TextPanel({ model }: { model: LabModel }): JSX.Element | null {
  return switchesOf(model).textView.value ? <OpenPanel model={model} /> : null;
}

/** Fetches the text view when it is first opened. */
function OpenPanel({ model }: { model: LabModel }): JSX.Element {
  const { value, error } = useLoaded(() => import('./TextView.tsx'));
  const waiting = error ? 'The text view did not load. Reload the page.' : 'Loading…';
  return (
    <section class="text-view" aria-label={`Text view: ${model.lab.title}`}>
      {value ? <value.TextView model={model} /> : <p role="status">{waiting}</p>}
    </section>
  );
}
