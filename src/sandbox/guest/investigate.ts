import type { TickInput } from '../../engine/frame.ts';
import type { Simulation, Update } from '../../engine/simulation.ts';
import type { Clues } from '../schema.ts';
import { pathTo } from './state.ts';

/**
 * A NaN is noticed only at the end of its tick, far from its cause. This runs the tick with every
 * object behind a proxy, which is too slow to do always, to find the line and the misspelt field.
 */
export function investigate(game: Simulation, update: Update, input: TickInput): Clues {
  const clues: Clues = {};
  const here = (): string => String(new Error().stack).slice(0, 2000);

  function watch<T>(object: T, path: string): T {
    if (typeof object !== 'object' || object === null) return object;
    const fields = object as Record<string | symbol, unknown>;
    // A proxy may not wrap the fields of a frozen target, so those get an open copy.
    const open = Array.isArray(object) ? [...object] : {};
    return new Proxy(Object.isFrozen(object) || path === 'world' ? open : object, {
      get(_, key) {
        const value = fields[key];
        if (typeof key === 'symbol') return value;
        if (!(key in fields) && key !== 'toJSON' && !clues.spoiled) {
          clues.missing = { owner: path, key, keys: Object.keys(fields), stack: here() };
        }
        return watch(value, pathTo(fields, path, key));
      },
      set(_, key, value) {
        const shouldBeNumber = typeof fields[key] === 'number' || typeof value === 'number';
        if (shouldBeNumber && !Number.isFinite(value)) {
          const shown = typeof value === 'string' ? 'text' : String(value);
          clues.spoiled ??= {
            path: pathTo(fields, path, String(key)),
            value: shown,
            stack: here(),
          };
        }
        fields[key] = value;
        return true;
      },
    }) as T;
  }

  try {
    game.step(
      (player, read, world) =>
        update(watch(player, 'player'), watch(read, 'input'), watch(world, 'world')),
      input,
    );
  } catch {
    // The tick is known to fail. Only the clues are wanted.
  }
  return clues;
}
