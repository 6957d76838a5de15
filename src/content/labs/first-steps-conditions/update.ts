import type { Input, Player } from 'framestep';

/** How far the fox walks each time, in pixels (1 to 8, step 1). */
const WALK_SPEED = 2;

export function update(player: Player, input: Input) {
  let speed = WALK_SPEED;
  if (input.held.dash) {
    speed = 5;
  }

  if (input.held.right && player.x < 300) {
    player.x += speed;
  } else if (input.held.left) {
    player.x -= speed;
  }

  if (player.x === 100) {
    console.log('x is 100');
  }
}
