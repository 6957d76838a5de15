import type { ReadonlySignal } from '@preact/signals';
import type { Game } from '../../documents/game.ts';
import type { Action } from '../../engine/api/input.ts';
import type { Frame } from '../../engine/frame.ts';
import type { Playback } from '../../playback/playback.ts';

/** A lab or an exported game, as far as the devices and the labels need it. */
export interface Playable {
  readonly game: Game;
  readonly playback: Playback;
  readonly frame: ReadonlySignal<Frame>;
  press(source: string, action: Action): void;
  togglePause(): void;
}
