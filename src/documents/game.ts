import type { Sheet } from '../engine/api/sheet.ts';
import type { Snapshot } from '../engine/frame.ts';
import type { Program } from '../engine/take.ts';
import type { GameSpec } from './game-spec.ts';
import type { InputSpan } from './inputs.ts';

/** A game with its program: all that playback, the stage and the grader need. */
export interface Game extends GameSpec {
  title: string;
  program: Program;
  sheet: Sheet;
  /** With none, the game opens in live play. */
  demo?: InputSpan[];
  /** Where the demo begins, if not at the game's own start. */
  start?: Snapshot;
  /** False to leave a player who falls out of the level where they are. */
  respawn?: boolean;
}
