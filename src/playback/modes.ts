/** The states that a playback can be in. docs/architecture.md, "Takes and edits", has the rules. */
import type { Frame } from '../engine/frame.ts';
import type { Fault } from '../engine/take.ts';
import type { Clip } from './timeline.ts';

/** Where the frames come from. */
export type Mode =
  /** A clip loops. Until it has run in this level, there are no true frames to show. */
  | { name: 'demo'; paused: boolean; needsRun: boolean }
  /** The reader steers, and each tick runs when it is due. */
  | { name: 'live' }
  /** Live play is paused. The reader scrubs through its frames, or asks for one tick more. */
  | { name: 'review'; stepsWanted: number };

/** How the last run ended. A fault comes after the timeline's last frame. */
export type Health =
  | { name: 'loading' | 'ok'; fault?: undefined }
  /** A demo plays on toward its fault, and halts when it gets there. */
  | { name: 'fault ahead' | 'halted'; fault: Fault };

/** What an edit runs again: the demo, or what surrounded the frame where play stopped. */
export interface Rerun {
  clip: Clip;
  /** The clip's frames before this burst of edits. */
  ghost?: Frame[];
  /** The tick to show once the clip has run: the one to open at, or one that a fault hid. */
  bookmark?: number;
}
