import { debug, drawLayer, LAYER_WIDTH } from 'framestep';
import type { Colour, Input, Player, World } from 'framestep';
import { runAndJump } from './run-and-jump';

const NEAR_RATE = 0.4;
/** The middle third of the stage is used as the screen. */
const SCREEN = 320;

/** Draws two copies of one layer, even where they are off screen. */
export function update(player: Player, input: Input, world: World) {
  runAndJump(player, input, world);
  const { camera } = world;
  const left = Math.round(player.x) - SCREEN / 2;
  camera.left = left - SCREEN;

  const slid = Math.round(left * NEAR_RATE);
  const shift = ((slid % LAYER_WIDTH) + LAYER_WIDTH) % LAYER_WIDTH;
  debug.watch('slid', slid);
  debug.watch('shift', shift);

  for (const third of [0, 1, 2]) drawLayer('sky', third * SCREEN);
  for (const copy of [0, 1]) {
    const x = copy * LAYER_WIDTH - shift;
    drawLayer('near', SCREEN + x, -12);
    const colour = copy === 0 ? 'yellow' : 'pink';
    frame(left + x + 2, 120, LAYER_WIDTH - 4, 86, colour);
    debug.text(left + x + LAYER_WIDTH / 2, 100, `x = ${x}`, colour);
  }
  frame(left, 50, SCREEN, 180, 'cyan');
  debug.text(left + SCREEN / 2, 28, 'the screen', 'cyan');
}

/** A box with thick lines, because this stage is very wide. */
function frame(
  x: number,
  y: number,
  w: number,
  h: number,
  ink: Colour,
) {
  for (const inset of [0, 1, 2]) {
    const [left, right] = [x + inset, x + w - inset];
    const [top, bottom] = [y + inset, y + h - inset];
    debug.line(left, top, right, top, ink);
    debug.line(left, bottom, right, bottom, ink);
    debug.line(left, top, left, bottom, ink);
    debug.line(right, top, right, bottom, ink);
  }
}
