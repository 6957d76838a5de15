/** Upward speed at take-off, in px a tick (1 to 10, step 0.1). */
export const JUMP_SPEED = 5.8;
/** The pull while you rise with jump held (0.1 to 1, step 0.01). */
export const GRAVITY = 0.28;
/** The pull at all other times (0.1 to 1.5, step 0.01). */
export const FALL_GRAVITY = 0.8;
