/** The characters that a level's rows may hold, and what each one is. */

export const EMPTY = '.';
export const SOLID = '#';
export const ONE_WAY = '-';
export const SLOPE_UP = '/';
export const SLOPE_DOWN = '\\';

export interface TileKind {
  name: string;
  /** Of its top, in degrees: 0 is level, and 45 rises to the right. */
  angle: 0 | 45 | 315;
  /** It stops only what comes from above. */
  oneWay?: boolean;
  /** What it becomes when a level is mirrored, if that is another tile. */
  mirror?: string;
}

/** Every tile but the empty one. */
export const TILES: Record<string, TileKind> = {
  [SOLID]: { name: 'Solid', angle: 0 },
  [ONE_WAY]: { name: 'One-way', angle: 0, oneWay: true },
  [SLOPE_UP]: { name: 'Slope rising to the right', angle: 45, mirror: SLOPE_DOWN },
  [SLOPE_DOWN]: { name: 'Slope falling to the right', angle: 315, mirror: SLOPE_UP },
};
