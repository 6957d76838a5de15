import { debug } from 'framestep';
import type { Input, Player, World } from 'framestep';

/** One thing that the player can be doing. */
export interface State {
  /** Runs once, when the state starts. */
  enter?(player: Player, input: Input, world: World): void;
  /** Runs every tick. Return a state's name to go there. */
  update(player: Player, input: Input, world: World): string | void;
  /** Runs once, when the state ends. */
  exit?(player: Player, input: Input, world: World): void;
}

/** Runs the player's state, and changes state if it asks to. */
export function runMachine(
  states: Record<string, State>,
  player: Player,
  input: Input,
  world: World,
): void {
  debug.machine(states);
  const current = find(states, player.state);
  const name = current.update(player, input, world);
  if (!name) return;

  const next = find(states, name);
  current.exit?.(player, input, world);
  player.state = name;
  next.enter?.(player, input, world);
}

function find(states: Record<string, State>, name: string): State {
  if (name in states) return states[name];
  const names = Object.keys(states).join(', ');
  throw new Error(`There is no state '${name}'. Try: ${names}.`);
}
