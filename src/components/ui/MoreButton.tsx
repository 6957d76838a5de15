import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';

interface Props {
  /** What there is more of, for a screen reader. */
  of: string;
  open: Signal<boolean>;
}

/** Shows and hides the controls that most readers do not need. */
export function MoreButton({ of, open }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="more"
      aria-label={`More ${of}`}
      aria-expanded={open.value}
      onClick={() => {
        open.value = !open.value;
      }}
    >
      More
    </button>
  );
}
