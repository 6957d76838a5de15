import type { Playback } from '../../playback/playback.ts';

/** How far into a display frame its tick waits. The rest of the frame is for running it. */
const WAIT_MS = 8;
/** Ticks that miss their frame are counted, and each frame forgives this much of one. */
const FORGIVEN = 1 / 30;
/** Past this count, some frames go by with no waiting. */
const MAX_MISSES = 4;
const WARY_FRAMES = 600;
/** After any of these, Chromium holds timers back until the next frame. */
const INPUTS = ['keydown', 'keyup', 'pointerdown', 'pointerup'];

/**
 * A tick asked for in one display frame is drawn in the next. Asking late lets a key that is pressed
 * meanwhile make that picture. A computer with no time to spare asks at once.
 */
export class LateTicks {
  private readonly playback: Playback;
  private timer?: ReturnType<typeof setTimeout>;
  private misses = 0;
  private wary = 0;

  constructor(playback: Playback) {
    this.playback = playback;
  }

  /** Returns the way to stop. */
  connect(): () => void {
    const stopper = new AbortController();
    for (const type of INPUTS) addEventListener(type, () => this.timer && this.ask(), stopper);
    return () => {
      stopper.abort();
      clearTimeout(this.timer);
    };
  }

  /** Call once a display frame. Only someone who is steering gains by the wait. */
  pass(milliseconds: number, steering: boolean): void {
    const { playback } = this;
    const waits = steering && this.wary-- <= 0;
    const missed = waits && (this.timer !== undefined || playback.busy);
    this.misses = Math.max(this.misses - FORGIVEN, 0) + Number(missed);
    if (this.misses > MAX_MISSES) [this.misses, this.wary] = [0, WARY_FRAMES];

    playback.passTime(milliseconds);
    clearTimeout(this.timer);
    if (waits) this.timer = setTimeout(() => this.ask(), WAIT_MS);
    else this.ask();
  }

  private ask(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.playback.work();
  }
}
