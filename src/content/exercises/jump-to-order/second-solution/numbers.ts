/** Downward pull on each tick (0.05 to 1, step 0.01). */
export const GRAVITY = (2 * 81) / 20 ** 2;
/** Upward speed at take-off (1 to 12, step 0.1). */
export const JUMP_SPEED = 8.3;
/** Extra pull after you release jump (0 to 2, step 0.05). */
export const STOP_JUMP_FORCE = 0.7;
