/** Speed at the start of a throw, in px a tick. */
export const THROW_SPEED = 6;
/** Speed that the coin loses on each tick, in px a tick. */
export const FRICTION = 0.25;
/** How long the coin stays still, in ticks. */
export const WAIT_TICKS = 20;
/** Speed of the coin when it returns, in px a tick. */
export const RETURN_SPEED = 4;
