/** The most that running can reach, in px a tick (1 to 8, step 0.25). */
export const TOP_SPEED = 3;
/** Gained with a key held, each tick (0.02 to 1, step 0.01). */
export const ACCELERATION = 0.25;
/** Lost with no key held, each tick (0.02 to 1, step 0.01). */
export const FRICTION = 0.25;
/** Multiplies those two in the air (0 to 1, step 0.05). */
export const AIR_CONTROL = 0.7;

/** Upward speed at take-off, in px a tick (1 to 8, step 0.1). */
export const JUMP_SPEED = 5;
/** The pull while you rise with jump held (0.1 to 1, step 0.01). */
export const GRAVITY = 0.25;
/** The pull at all other times (0.1 to 1.5, step 0.01). */
export const FALL_GRAVITY = 0.45;
/** The fastest fall, in px a tick (1 to 16, step 0.5). */
export const FALL_LIMIT = 6;
