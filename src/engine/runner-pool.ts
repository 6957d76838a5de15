import type { Runner } from './take.ts';

type Job<Result> = (runner: Runner) => Promise<Result>;

/** Gives each job a runner to itself, in the order of asking. */
export class RunnerPool {
  private readonly runners: Runner[];
  private readonly free: Runner[];
  private waiting: { resolve(runner: Runner): void; reject(error: Error): void }[] = [];

  constructor(size: number, create: () => Runner) {
    this.runners = Array.from({ length: size }, () => create());
    this.free = [...this.runners];
  }

  async use<Result>(job: Job<Result>): Promise<Result> {
    const runner =
      this.free.pop() ??
      (await new Promise<Runner>((resolve, reject) => this.waiting.push({ resolve, reject })));
    try {
      return await job(runner);
    } finally {
      const next = this.waiting.shift();
      if (next) next.resolve(runner);
      else this.free.push(runner);
    }
  }

  /** Stops the runners, and rejects the jobs that have not started. */
  close(): void {
    for (const { reject } of this.waiting.splice(0)) reject(new Error('The runners were closed.'));
    for (const runner of this.runners) runner.close?.();
  }
}
