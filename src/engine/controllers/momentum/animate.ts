import { TICKS_PER_SECOND } from 'framestep';
import type { Player, Sheet } from 'framestep';

/** The distance moved for each picture, in px (2 to 20). */
const STRIDE = 9;
/** The slowest that the legs may move, in pictures a tick. */
const SLOWEST = 0.12;

/** Picks this tick's frame, then advances the animation. */
export function animate(player: Player, sheet: Sheet): void {
  const strip = sheet[player.animation];
  player.flipped = player.direction === 180;
  player.frame = Math.floor(player.localFrame) % strip.frames;

  // Legs and balls match the ground speed, even on a wall.
  let step = strip.fps / TICKS_PER_SECOND;
  if (player.animation === 'run' || player.animation === 'roll') {
    const speed = player.charging
      ? 4 + player.charge
      : player.groundSpeed;
    step = Math.max(Math.abs(speed) / STRIDE, SLOWEST);
  }
  player.localFrame += step;

  player.animationEnded = player.localFrame >= strip.frames;
  if (!player.animationEnded) return;
  // A jump plays once and holds its last picture. The rest loop.
  if (player.animation === 'jump') player.localFrame = strip.frames - 1;
  else player.localFrame -= strip.frames;
}
