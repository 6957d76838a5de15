import type { Clip } from './clip';

/** Steps to show the coin's face (1 to 7, step 1). */
const FACE_HOLD = 1;
/** Steps to show the coin's edge (1 to 7, step 1). */
const EDGE_HOLD = 1;

export const CLIPS: Record<string, Clip> = {
  coin: {
    frames: [0, 1, 2, 3, 4, 5],
    holds: [FACE_HOLD, 1, 1, 1, EDGE_HOLD, 1],
    loop: true,
  },
};
