import { type Actor, type Box, createActor } from './actor.ts';
import type { Level } from './level.ts';
import type { Sheet } from './sheet.ts';

/** Each spawn copies the list, so an endless loop of them would take minutes to meet its budget. */
export const MAX_ACTORS = 1000;

/** Everything in the game apart from the player. */
export interface World {
  /** The number of this tick. The first is 1. */
  readonly tick: number;
  /** The tiles. */
  readonly level: Level;
  /** The hero's strips. */
  readonly sheet: Sheet;
  /** The other actors. Change the list with `spawn` and `remove`. */
  actors: Actor[];
  /** The part of the level that the stage shows. */
  readonly camera: Box;
  /** The timers that are running. Use `startTimer` and `ticksLeft`. */
  readonly timers: Record<string, number>;
  /** The position of `random` in its sequence. */
  seed: number;
}

/** Adds an actor to the world, with the fields you give, and returns it. */
export function spawn(world: World, fields: Partial<Actor>): Actor {
  if (world.actors.length >= MAX_ACTORS) {
    throw new Error(
      `The world is full, with ${MAX_ACTORS} actors. Is \`spawn\` in an endless loop?`,
    );
  }
  const actor = createActor(fields);
  world.actors = [...world.actors, actor];
  return actor;
}

/** Removes an actor from the world. It is safe inside a loop over them. */
export function remove(world: World, actor: Actor): void {
  world.actors = world.actors.filter((other) => other !== actor);
}

/** Starts a timer, which goes down by one after each tick. */
export function startTimer(world: World, name: string, ticks: number): void {
  world.timers[name] = ticks;
}

/** How many ticks remain on a timer: 0 if it has ended or never started. */
export function ticksLeft(world: World, name: string): number {
  return world.timers[name] ?? 0;
}

/** A number from 0 up to 1. A replay gets the same numbers again. */
export function random(world: World): number {
  // Count in golden-ratio steps, then scramble the count's bits.
  world.seed = (world.seed + 0x9e3779b9) >>> 0;
  let bits = Math.imul(world.seed ^ (world.seed >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}
