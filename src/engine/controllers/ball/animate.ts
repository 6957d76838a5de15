import type { Actor, Sheet } from 'framestep';

/** The distance rolled for each picture, in px. */
const FRAME_LENGTH = 12.6;

/** Turns the ball as far as it has rolled, forward or back. */
export function animate(ball: Actor, sheet: Sheet): void {
  const { frames } = sheet.ball;
  const turned = ball.localFrame + ball.vx / FRAME_LENGTH;
  ball.localFrame = ((turned % frames) + frames) % frames;
  ball.animation = 'ball';
  ball.frame = Math.floor(ball.localFrame);
  // The bottom sensor holds the ball up, so draw it a little lower.
  ball.offsetY = 3;
}
