/** One animation: a row of pictures, numbered from 0. */
export interface Strip {
  /** How many pictures the strip holds, all directions together. */
  readonly frames: number;
  /** How many pictures to show each second. */
  readonly fps: number;
  /** How many directions it holds: 4 (right, up, left, down) or 1. */
  readonly directions: number;
  /** The width of one picture, in pixels. */
  readonly width: number;
  /** The height of one picture, in pixels. */
  readonly height: number;
  /** Where the actor's `x` is, in pixels from the picture's left. */
  readonly originX: number;
  /** Where the actor's `y` is, in pixels from the picture's top. */
  readonly originY: number;
}

/** Everything an actor can look like, by name, as in `sheet.run`. */
export type Sheet = Readonly<Record<string, Strip>>;
