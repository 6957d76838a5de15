/**
 * The script that runs inside the VM before any program does. The host takes `guest` off the
 * global object, so a program can reach only the learner API.
 */
import type { Snapshot } from '../../engine/frame.ts';
import * as api from '../../engine/index.ts';
import { Simulation, type Update } from '../../engine/simulation.ts';
import type { Setting } from '../../engine/take.ts';
import { recordLog, show, takeTrace } from '../../engine/trace.ts';
import { investigate } from './investigate.ts';
import { checkState } from './state.ts';

const { parse, stringify } = JSON;

let game: Simulation;
let level: Setting['level'];
let setting: Setting;

const guest = {
  preloadLevel(levelJson: string): void {
    level = parse(levelJson);
  },

  begin(settingJson: string, startJson: string): void {
    setting = { ...parse(settingJson), level };
    game = new Simulation(setting, parse(startJson));
  },

  tick(update: Update, inputJson: string): string {
    const state = game.step((player, input, world) => {
      if (update(player, input, world) instanceof Promise) {
        throw new Error('update cannot be async: it has to finish within the tick.');
      }
    }, parse(inputJson));
    checkState(state);
    return stringify({ ...state, trace: takeTrace() });
  },

  /** Runs a failed tick again from the snapshot before it, watching every field. */
  investigate(update: Update, beforeJson: string, inputJson: string): string {
    const before: Snapshot = parse(beforeJson);
    return stringify(investigate(new Simulation(setting, before), update, parse(inputJson)));
  },

  describe(thrown: unknown): string {
    if (!(thrown instanceof Error))
      return stringify({ name: '', message: show(thrown), stack: '' });
    const { name, message, stack } = thrown;
    return stringify({
      name: show(name),
      message: show(message),
      stack: String(stack).slice(0, 2000),
    });
  },
};

Math.random = () => api.random(game.world);
Reflect.deleteProperty(globalThis, 'Date');
Object.assign(globalThis, {
  guest,
  framestep: api,
  console: { log: recordLog, info: recordLog, warn: recordLog, error: recordLog },
});
