import { type Signal, signal } from '@preact/signals';
import type { LabModel } from '../../state/lab/lab-model.ts';
import type { Source } from '../../state/lab/source.ts';

interface Switches {
  /** Whether all of the game's controls show. */
  more: Signal<boolean>;
  textView: Signal<boolean>;
}

/** Kept with the source, so that they stay on when an exercise swaps in a replay. */
const bySource = new WeakMap<Source, Switches>();

export function switchesOf({ source }: LabModel): Switches {
  const switches = bySource.get(source) ?? { more: signal(false), textView: signal(false) };
  bySource.set(source, switches);
  return switches;
}
