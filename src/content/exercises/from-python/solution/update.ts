import type { Input, Player } from 'framestep';

/* The code in Python:

speed = 1
if input.held.dash or input.held.jump:
    speed = 3
if input.held.right and not input.held.down:
    player.flipped = False
    player.x += speed
elif input.held.left and not input.held.down:
    player.flipped = True
    player.x -= speed
*/

export function update(player: Player, input: Input) {
  let speed = 1;
  if (input.held.dash || input.held.jump) {
    speed = 3;
  }
  if (input.held.right && !input.held.down) {
    player.flipped = false;
    player.x += speed;
  } else if (input.held.left && !input.held.down) {
    player.flipped = true;
    player.x -= speed;
  }
}
