import { angleOf, debug, stepX, stepY } from 'framestep';
import type { Colour, Input, Player } from 'framestep';

const RADIUS = 54;
/** The dial is centred on the fox's chest, this far above its feet. */
const CHEST = 11;
/** The dial tries an angle every this many degrees. */
const STEP = 2.5;

/** The way from the middle of the dial to the pointer. */
export function pointerAngle(player: Player, input: Input): number {
  if (!input.pointer) return player.direction;
  const { x, y } = input.pointer;
  return angleOf(x - player.x, y - (player.y - CHEST));
}

/** Draws the slices that `facingAt` really makes, and the needle. */
export function drawDial(
  player: Player,
  facings: number,
  facingAt: (angle: number) => number,
): void {
  debug.circle(player.x, player.y - CHEST, RADIUS);
  for (const { facing, from, to } of slicesOf(facingAt)) {
    let colour: Colour = facing === player.facing ? 'yellow' : 'white';
    if (!(facing >= 0 && facing < facings)) colour = 'red';
    spoke(player, from, 'white');
    debug.text(...place(player, 36, (from + to) / 2), facing, colour);
    if (colour !== 'white') arc(player, from, to, colour);
  }
  spoke(player, player.direction, 'pink');
  debug.circle(...place(player, RADIUS, player.direction), 2, 'pink');
}

/** Writes a label just outside the rim. */
export function markAngle(player: Player, angle: number, text: string) {
  const gap = angle % 180 === 0 ? 16 : 8;
  debug.text(...place(player, RADIUS + gap, angle), text);
}

/** Goes around once, and starts a slice wherever the answer changes. */
function slicesOf(facingAt: (angle: number) => number) {
  const slices = [{ facing: facingAt(STEP / 2), from: 0, to: 0 }];
  for (let from = 0; from < 360; from += STEP) {
    const facing = facingAt(from + STEP / 2);
    const last = slices[slices.length - 1];
    if (facing === last.facing) last.to = from + STEP;
    else slices.push({ facing, from, to: from + STEP });
  }
  // A slice that lies across 0 degrees was found in two halves.
  const last = slices[slices.length - 1];
  if (slices.length === 1 || last.facing !== slices[0].facing)
    return slices;
  slices[0].from = last.from - 360;
  return slices.slice(0, -1);
}

function spoke(player: Player, angle: number, colour: Colour): void {
  const inner = place(player, 18, angle);
  debug.line(...inner, ...place(player, RADIUS, angle), colour);
}

function arc(player: Player, from: number, to: number, colour: Colour) {
  for (const reach of [RADIUS - 1, RADIUS - 2, RADIUS - 3]) {
    for (let angle = from; angle < to; angle += 15) {
      const end = place(player, reach, Math.min(angle + 15, to));
      debug.line(...place(player, reach, angle), ...end, colour);
    }
  }
}

function place(player: Player, reach: number, angle: number) {
  const x = player.x + stepX(reach, angle);
  const y = player.y - CHEST + stepY(reach, angle);
  return [x, y] as const;
}
