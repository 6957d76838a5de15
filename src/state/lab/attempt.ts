import { type Signal, signal } from '@preact/signals';
import { labFor } from '../../documents/lab.ts';
import type { RunnerPool } from '../../engine/runner-pool.ts';
import type { Program, Runner } from '../../engine/take.ts';
import { gameForCase } from '../../grading/cases.ts';
import type { Check, Exercise } from '../../grading/exercise.ts';
import { grade, type Verdict } from '../../grading/grade.ts';
import { LabModel, overridesFor } from './lab-model.ts';
import { Source } from './source.ts';

/** After the first check, an edit is checked again once typing has paused for this long. */
const RECHECK_MS = 800;

/** One answer to an exercise: its code, its verdict, and what the stage is showing of it. */
export class Attempt {
  readonly exercise: Exercise;
  readonly source: Source;
  readonly model: Signal<LabModel>;
  readonly verdict = signal<Verdict | undefined>(undefined);
  /** The verdict is for code that has changed since. */
  readonly outdated = signal(false);
  /** Why the checks could not run at all. */
  readonly breakdown = signal<string | undefined>(undefined);
  /** Whether a pass is news. It is not for a student who comes back to code that passed. */
  readonly celebrate = signal(true);
  /** The case on the stage, if it is not free play. */
  readonly replay = signal<{ check: Check; index: number } | undefined>(undefined);

  private readonly createRunner: () => Runner;
  private readonly checker: RunnerPool;
  private checking = false;
  private wanted = false;

  /** Each stage gets a runner of its own, and the checks run on `checker`. */
  constructor(exercise: Exercise, createRunner: () => Runner, checker: RunnerPool) {
    this.createRunner = createRunner;
    this.checker = checker;
    this.exercise = exercise;
    this.source = new Source(
      labFor(exercise.id, exercise.game, exercise.layout),
      exercise.editable,
    );
    this.model = signal(new LabModel(this.source.lab, this.source, createRunner()));
  }

  /** What the case on the stage is called. */
  get caption(): string | undefined {
    const replay = this.replay.value;
    return replay?.check.cases[replay.index].name;
  }

  /** Checks again after each pause in editing. Returns the way to stop. */
  connect(): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = this.source.program.subscribe(() => {
      if (!this.wanted) return;
      this.outdated.value = true;
      clearTimeout(timer);
      timer = setTimeout(() => this.check(), RECHECK_MS);
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }

  async check({ returning = false } = {}): Promise<void> {
    this.wanted = true;
    if (this.checking) return;
    if (returning) this.celebrate.value = false;
    this.checking = this.outdated.value = true;
    this.breakdown.value = undefined;
    try {
      let graded: Program;
      do {
        graded = this.source.program.peek();
        const verdict = await this.checker.use((runner) => grade(this.exercise, graded, runner));
        if (verdict.score < 1) this.celebrate.value = true;
        if (graded === this.source.program.peek()) this.verdict.value = verdict;
      } while (graded !== this.source.program.peek());
    } catch (error) {
      this.breakdown.value = `The checks could not run (${(error as Error).message}). Try again.`;
    }
    this.checking = this.outdated.value = false;
  }

  /** Puts a check on the stage: paused where it went wrong, or playing if it did not. */
  async watch(check: Check): Promise<void> {
    const failure = this.verdict.peek()?.failures[check.id];
    const replay = { check, index: failure?.case ?? 0 };
    const each = check.cases[replay.index];
    const { overlays = this.source.lab.overlays } = check;
    const lab = { ...this.source.lab, ...gameForCase(this.exercise, each), overlays };
    this.replay.value = replay;
    try {
      const loading = overridesFor(each.constants);
      const options = { overrides: loading && (await loading), pauseAt: failure?.tick };
      if (this.replay.peek() !== replay) return;
      this.model.value = new LabModel(lab, this.source, this.createRunner(), options);
    } catch (error) {
      this.playFreely();
      this.breakdown.value = `The check could not play (${(error as Error).message}). Try again.`;
    }
  }

  playFreely(): void {
    this.replay.value = undefined;
    this.model.value = new LabModel(this.source.lab, this.source, this.createRunner());
  }
}
