/** Gained going forward, in px a tick each tick. */
export const ACCELERATION = 0.125;
/** Lost when pushing back, in px a tick each tick. */
export const BRAKING = 0.5;
/** Lost with no key, or after a sprint, in px a tick each tick. */
export const FRICTION = 0.0625;
/** The top speed without the sprint button, in px a tick. */
export const RUN_SPEED = 2;
/** The top speed with it, in px a tick. */
export const SPRINT_SPEED = 5;
