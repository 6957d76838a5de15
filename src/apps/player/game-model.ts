import { batch, type Signal, signal } from '@preact/signals';
import type { Game } from '../../documents/game.ts';
import type { Action } from '../../engine/api/input.ts';
import type { Frame } from '../../engine/frame.ts';
import type { Fault, Runner } from '../../engine/take.ts';
import { Playback, type Status } from '../../playback/playback.ts';
import type { Playable } from '../../state/lab/playable.ts';

/** A playback with nothing to edit, copied into signals once a display frame. */
export class GameModel implements Playable {
  readonly game: Game;
  readonly playback: Playback;
  readonly frame: Signal<Frame>;
  readonly status = signal<Status>('loading');
  readonly fault = signal<Fault | undefined>(undefined);

  constructor(game: Game, runner: Runner) {
    this.game = game;
    this.playback = new Playback(runner, game);
    this.frame = signal(this.playback.timeline.current);
  }

  pass(milliseconds: number): void {
    const { playback } = this;
    playback.pass(milliseconds);
    batch(() => {
      this.frame.value = playback.timeline.current;
      this.status.value = playback.status;
      this.fault.value = playback.problem;
    });
  }

  /** A press also ends a pause. */
  press(source: string, action: Action): void {
    const { playback } = this;
    if (playback.controls.press(source, action) && playback.status === 'paused') playback.play();
  }

  /** After a fault it does nothing, so that the message stays. */
  togglePause(): void {
    const { playback } = this;
    if (playback.status === 'error') return;
    if (playback.paused) playback.play();
    else playback.pause();
  }
}
