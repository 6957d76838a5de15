import type { Input, Player } from 'framestep';

export function update(player: Player, input: Input) {
  const { left, right, down, dash, jump } = input.held;
  if (down || !(left || right)) return;

  const speed = dash || jump ? 3 : 1;
  player.flipped = !right;
  player.x += right ? speed : -speed;
}
