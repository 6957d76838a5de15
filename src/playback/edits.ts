import type { Fault, Program } from '../engine/take.ts';

/** A message waits for this long a pause in typing. */
export const MESSAGE_DELAY_MS = 700;
/** Edits closer together than this are one burst, and share one ghost. */
const BURST_GAP_MS = 2000;

/** The text as the reader has it, and the last version of it that ran. */
export class Edits {
  good: Program;
  /** Why the latest text is not the one running. */
  rejection?: Fault;
  /** A slider is being held, so the burst goes on however long the hand rests. */
  dragging = false;
  /** The latest text has yet to be tried. */
  waiting = false;
  private latest: Program;
  private quietMs = Infinity;
  private burstBegan = false;

  constructor(program: Program) {
    this.good = program;
    this.latest = program;
  }

  get typing(): boolean {
    return this.quietMs < MESSAGE_DELAY_MS;
  }

  pass(milliseconds: number): void {
    this.quietMs += milliseconds;
    const midDrag = this.dragging && this.quietMs - milliseconds < BURST_GAP_MS;
    if (midDrag) this.quietMs = Math.min(this.quietMs, MESSAGE_DELAY_MS);
  }

  change(program: Program): void {
    this.burstBegan ||= this.quietMs >= BURST_GAP_MS;
    this.quietMs = 0;
    this.latest = program;
    this.waiting = true;
  }

  /** Gives text that is not running another try: it may work from another frame. */
  retry(): void {
    this.waiting ||= this.latest !== this.good || this.rejection !== undefined;
  }

  /** The text to try next, once. */
  takeDraft(): Program | undefined {
    const draft = this.waiting ? this.latest : undefined;
    this.waiting = false;
    return draft;
  }

  /** Notes that a draft ran. Returns whether it is the first of its burst to do so. */
  accept(draft: Program): boolean {
    const first = this.burstBegan;
    this.good = draft;
    this.rejection = undefined;
    this.burstBegan = false;
    return first;
  }
}
