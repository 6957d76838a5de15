import { TICKS_PER_SECOND } from '../engine/api/maths.ts';

/**
 * After a stall the game catches up by this many ticks at most, and lets the rest go. A quarter of
 * a second covers the editor's longest pauses on a slow laptop.
 */
const MAX_OWED = 15;

/** Turns display frames, at any rate, into ticks at 60 a second. */
export class Clock {
  /** Starting half a tick in keeps a 60 Hz display's jitter from doubling or skipping ticks. */
  private owed = 0.5;

  pass(milliseconds: number): void {
    this.owed = Math.min(this.owed + (milliseconds * TICKS_PER_SECOND) / 1000, MAX_OWED + 0.5);
  }

  /** Hands over the whole ticks that are due. */
  takeDue(): number {
    const due = Math.max(0, Math.floor(this.owed));
    this.owed -= due;
    return due;
  }

  /** Hands over the next tick early, unless it already has. The game's pace is unchanged. */
  borrow(): boolean {
    if (this.owed < 0) return false;
    this.owed--;
    return true;
  }
}
