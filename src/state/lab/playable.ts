import type { ReadonlySignal } from '@preact/signals';
import type { Lab } from '../../documents/lab.ts';
import type { Action } from '../../engine/api/input.ts';
import type { Frame } from '../../engine/frame.ts';
import type { Playback } from '../../playback/playback.ts';

/** A lab or an exported game, as far as the devices and the labels need it. */
export interface Playable {
  readonly lab: Lab;
  readonly playback: Playback;
  readonly frame: ReadonlySignal<Frame>;
  press(source: string, action: Action): void;
  togglePause(): void;
}
