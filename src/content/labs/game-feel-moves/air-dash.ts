import { angleOf, stepX, stepY } from 'framestep';
import type { Actor, Input } from 'framestep';
import { pushOf } from './move';

/** Speed in the dash, in px a tick (2 to 12, step 0.5). */
const DASH_SPEED = 6;
/** How long it lasts (1 to 30, step 1). */
const DASH_TICKS = 9;
/** The part of that speed that is left afterwards. */
const DASH_KEEP = 2 / 3;

/** Starts or continues a dash. It is true during the dash. */
export function airDash(fox: Actor, input: Input): boolean {
  // You get one dash, and another only after you land.
  if (fox.grounded) fox.dashUsed = false;
  else if (input.pressed.dash && !fox.dashUsed) start(fox, input);

  if (fox.state !== 'dash') return false;
  fox.dashLeft -= 1;
  if (fox.dashLeft >= 0) return true;

  fox.state = 'move';
  fox.vx *= DASH_KEEP;
  fox.vy *= DASH_KEEP;
  return false;
}

/** Aims along the keys, or straight ahead if none is held. */
function start(fox: Actor, input: Input): void {
  const dx = pushOf(input);
  const dy = Number(input.held.down) - Number(input.held.up);
  const aim = dx === 0 && dy === 0 ? fox.direction : angleOf(dx, dy);
  fox.vx = stepX(DASH_SPEED, aim);
  fox.vy = stepY(DASH_SPEED, aim);
  fox.state = 'dash';
  fox.dashLeft = DASH_TICKS;
  fox.dashUsed = true;
  fox.lock = 0;
}
