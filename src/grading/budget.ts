/** What one answer may cost in all. It is counted as `Run.work`, so every computer agrees. */
import { ticksIn } from '../documents/inputs.ts';
import type { Case } from './exercise.ts';

/** The heaviest solution in the course uses a tenth of what these add up to. */
const WORK = { base: 20_000_000, tick: 40_000, actorTick: 2000 };
/** A teacher's game may spawn a crowd that its scene does not list. */
const OWN_TICK_WORK = 250_000;

/** The clock is for work inside built-ins, which is not counted. Counted work earns more time. */
const BASE_MS = 10_000;
const MS_PER_WORK = 0.001;

type Script = Pick<Case, 'inputs' | 'actors'>;

export class Budget {
  readonly total: number;
  spent = 0;
  private readonly tickWork: number;
  private startedAt?: number;

  constructor(cases: Script[], own = false) {
    this.tickWork = own ? OWN_TICK_WORK : WORK.tick;
    this.total = this.workFor(cases);
  }

  /** One case cannot have it all, because its frames are in memory together. */
  allowance(each: Script): number {
    return Math.min(this.workFor([each]), this.total - this.spent);
  }

  /** Call it once the runner has answered: loading the runner is not the answer's time. */
  startClock(): void {
    this.startedAt ??= performance.now();
  }

  /** `running` is the work of a case that has not ended. */
  isOutOfTime(running = 0): boolean {
    if (this.startedAt === undefined) return false;
    return performance.now() - this.startedAt > BASE_MS + (this.spent + running) * MS_PER_WORK;
  }

  private workFor(cases: Script[]): number {
    return cases.reduce((sum, { inputs, actors }) => {
      const ticks = ticksIn(inputs);
      return sum + ticks * (this.tickWork + actors.length * WORK.actorTick);
    }, WORK.base);
  }
}
