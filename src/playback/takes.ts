import { levelFor } from '../documents/maps.ts';
import type { Frame, TickInput } from '../engine/frame.ts';
import {
  type Program,
  type Run,
  type Runner,
  runInParts,
  type Setting,
  type Take,
} from '../engine/take.ts';
import { type Clip, KEPT_BYTES } from './timeline.ts';

/** A clip as it ran. */
export interface Replay extends Run {
  /** The frame before the first: the clip's own start, unless there was no room for that. */
  start: Frame;
  /** It stopped before the clip's end, because a timeline could hold no more. */
  full: boolean;
}

/** Remembers where the runner's open take has got to, and starts a new one only when it must. */
export class Takes {
  setting: Setting;
  private readonly runner: Runner;
  private open?: { program: Program; setting: Setting; frame: Frame };

  constructor(runner: Runner, setting: Setting) {
    this.runner = runner;
    this.setting = setting;
  }

  /** Runs on from a frame: in the open take if that is the one which made it. */
  async extend(program: Program, start: Frame, inputs: TickInput[]): Promise<Run> {
    const { open, setting } = this;
    const continues = open?.program === program && open.setting === setting && open.frame === start;
    if (continues) this.open = undefined;
    const running = continues
      ? this.runner.advance(inputs)
      : this.runner.start(this.takeOf(program, start), inputs);
    return this.note(program, setting, await running.catch(unanswered));
  }

  /**
   * Runs a clip as a new take, giving up part way if `stop` says so. If its frames are too large to
   * keep, it gives the earliest stretch of them that reaches the tick `wanted`.
   */
  async replay(program: Program, clip: Clip, wanted: number, stop: () => boolean): Promise<Replay> {
    const replay: Replay = { start: clip.start, frames: [], full: false };
    let bytes = clip.start.size ?? 0;
    function keep(frame: Frame): void {
      bytes += frame.size ?? 0;
      replay.full ||= bytes > KEPT_BYTES && frame.tick > wanted;
      if (replay.full) return;
      replay.frames.push(frame);
      while (bytes > KEPT_BYTES) {
        bytes -= replay.start.size ?? 0;
        replay.start = replay.frames.shift() as Frame;
      }
    }

    const { setting } = this;
    const take = this.takeOf(program, clip.start);
    try {
      for await (const part of runInParts(this.runner, take, clip.inputs)) {
        this.note(program, setting, part);
        part.frames.forEach(keep);
        if (replay.full) break;
        replay.fault = part.fault;
        if (stop()) break;
      }
      return replay;
    } catch (error) {
      const run = this.note(program, setting, unanswered(error as Error));
      return { ...run, start: clip.start, full: false };
    }
  }

  private takeOf(program: Program, start: Frame): Take {
    const level = levelFor(this.setting.level, program);
    return { program, start, setting: { ...this.setting, level } };
  }

  private note(program: Program, setting: Setting, run: Run): Run {
    const frame = run.frames.at(-1);
    if (frame) this.open = run.fault ? undefined : { program, setting, frame };
    else if (run.fault?.kind === 'timeout') this.open = undefined;
    return run;
  }
}

/** A worker that died or never loaded is like one that timed out: its take has gone with it. */
function unanswered({ message }: Error): Run {
  const text = `The lab could not run (${message}). Press Restart to try again.`;
  return { frames: [], fault: { kind: 'timeout', message: text } };
}
