import { MAX_TICKS } from '../documents/limits.ts';
import { clamp } from '../engine/api/maths.ts';
import type { Frame, TickInput } from '../engine/frame.ts';

/** As JSON. It is a whole minute of any lesson's frames, and four seconds of the largest crowd's. */
export const KEPT_BYTES = 64_000_000;

export function bytesIn(frames: Frame[]): number {
  return frames.reduce((sum, { size = 0 }) => sum + size, 0);
}

/** A stretch of play that can be run again with other code. */
export interface Clip {
  start: Frame;
  inputs: TickInput[];
}

/** The last minute of frames, or as much of it as fits, and which of them is showing. */
export class Timeline {
  private readonly frames: Frame[];
  private cursor: number;
  private bytes: number;

  constructor(start: Frame) {
    this.frames = [start];
    this.cursor = start.tick;
    this.bytes = bytesIn(this.frames);
  }

  get first(): Frame {
    return this.frames[0];
  }

  get last(): Frame {
    return this.frames[this.frames.length - 1];
  }

  get current(): Frame {
    return this.at(this.cursor);
  }

  get atEnd(): boolean {
    return this.current === this.last;
  }

  /** The stored frame nearest to a tick. */
  at(tick: number): Frame {
    return this.frames[this.indexOf(tick)];
  }

  /** The stored frames between two ticks, both included. */
  between(from: number, to: number): Frame[] {
    return this.frames.slice(this.indexOf(from), this.indexOf(to) + 1);
  }

  clip(from: number, to: number): Clip {
    const [start, ...rest] = this.between(from, to);
    return { start, inputs: rest.map(({ input }) => input) };
  }

  show(tick: number): void {
    this.cursor = this.at(tick).tick;
  }

  /** Drops whatever came after `start`, and puts `frames` there. A start that has gone comes back. */
  replaceAfter(start: Frame, frames: Frame[] = []): void {
    const kept = start.tick < this.first.tick ? 0 : this.indexOf(start.tick) + 1;
    const added = kept === 0 ? [start, ...frames] : frames;
    this.bytes += bytesIn(added) - bytesIn(this.frames.splice(kept, Infinity, ...added));

    let dropped = 0;
    while (this.frames.length - dropped > MAX_TICKS.replay + 1 || this.bytes > KEPT_BYTES) {
      this.bytes -= this.frames[dropped++].size ?? 0;
    }
    this.frames.splice(0, dropped);
    this.show(this.cursor);
  }

  private indexOf(tick: number): number {
    return clamp(tick - this.first.tick, 0, this.frames.length - 1);
  }
}
