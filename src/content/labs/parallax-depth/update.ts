import { clamp, debug } from 'framestep';
import type { Actor, Colour, Input, Player, World } from 'framestep';
import { animate } from './animate';
import { play } from './play';

/** How many times as far away the bush is (1 to 4, step 0.5). */
const DISTANCE = 2.5;
/** The y of the eye, and of the screen, on the stage. */
const EYE_Y = 160;
const SCREEN_Y = 126;
const MIDDLE = 160;

/** The fox is the camera, and the screen moves with it. */
export function update(player: Player, input: Input, world: World) {
  const push = Number(input.held.right) - Number(input.held.left);
  player.x = clamp(player.x + push, MIDDLE - 60, MIDDLE + 60);
  play(player, push === 0 ? 'idle' : 'run');
  animate(player, world.sheet);

  const [crate, bush] = world.actors;
  debug.line(player.x - 70, SCREEN_Y, player.x + 70, SCREEN_Y);
  debug.line(player.x, SCREEN_Y - 4, player.x, SCREEN_Y + 4);
  const moved = Math.abs(player.x - MIDDLE);
  debug.text(60, 14, `camera moved ${moved} px`);
  sight(player, crate, 1, 'cyan', 28);
  sight(player, bush, DISTANCE, 'yellow', 42);
  debug.watch('rate', 1 / DISTANCE);
}

/** Marks where the line from the eye to a thing meets the screen. */
function sight(
  eye: Player,
  thing: Actor,
  distance: number,
  colour: Colour,
  labelY: number,
): void {
  thing.y = EYE_Y - (EYE_Y - SCREEN_Y) * distance;
  const slid = (thing.x - eye.x) / distance;
  debug.line(eye.x, EYE_Y, thing.x, thing.y, colour);
  debug.circle(eye.x + slid, SCREEN_Y, 3, colour);
  const px = Math.round(Math.abs(slid));
  debug.text(60, labelY, `${thing.animation} slid ${px} px`, colour);
}
