import type { TickInput } from '../../engine/frame.ts';
import { Simulation, type Update } from '../../engine/simulation.ts';
import type { Run, Runner, Take } from '../../engine/take.ts';
import { takeTrace } from '../../engine/trace.ts';
import { checkState } from '../../sandbox/guest/state.ts';

function copy<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/** Calls `update` on the page, with no sandbox. It is only for code on its author's own computer. */
export class DirectRunner implements Runner {
  private readonly update: Update;
  private game?: Simulation;

  constructor(update: Update) {
    this.update = update;
  }

  start({ setting, start }: Take, inputs: TickInput[]): Promise<Run> {
    this.game = new Simulation(copy(setting), copy(start));
    return this.advance(inputs);
  }

  async advance(inputs: TickInput[]): Promise<Run> {
    const { game } = this;
    if (!game) throw new Error('No take is open.');
    const frames: Run['frames'] = [];
    try {
      for (const input of inputs) {
        const state = game.step(this.update, input);
        checkState(state);
        frames.push({ ...copy(state), tick: game.world.tick, input, trace: takeTrace() });
      }
      return { frames };
    } catch (error) {
      console.error(error);
      const message = `${error} (the browser's console shows the line).`;
      return { frames, fault: { kind: 'throw', message } };
    }
  }
}
