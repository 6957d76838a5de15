import type { Game } from '../documents/game.ts';
import { inputsOf, takeOf } from '../documents/scenario.ts';
import {
  type Fault,
  type Program,
  placeOf,
  type Run,
  type Runner,
  runTake,
} from '../engine/take.ts';
import { emptyTrace } from '../engine/trace.ts';
import { Budget } from './budget.ts';
import { gameForCase, programOf } from './cases.ts';
import type { Case, Gradable } from './exercise.ts';
import { judge, type Miss } from './goals.ts';
import type { Recording } from './measures.ts';
import { always, atMost } from './vocabulary.ts';

export interface Failure extends Miss {
  /** Which of the check's cases. */
  case: number;
  /** Set when the program stopped, instead of doing the wrong thing. */
  fault?: Fault;
}

export interface Verdict {
  /** By check id. A check that is not here passed. */
  failures: Record<string, Failure>;
  /** From 0 for the starter to 1 for passing every check. */
  score: number;
  /** The clock cut the run short, so the score is not a mark: another try may give another one. */
  timedOut: boolean;
}

const OUT_OF_TIME: Fault = {
  kind: 'timeout',
  message:
    'Timed out: the checks took too long on this computer. ' +
    'Look for code that works on a very long list or text.',
};

/** Runs an answer through every check. Each stops at its first failing case. */
export async function grade(exercise: Gradable, answer: Program, runner: Runner): Promise<Verdict> {
  // Before the clock starts, and not with the page: it needs the parser.
  const { withConstants } = await import('../program/constants.ts');
  const program = programOf(exercise, answer);
  const failures: Verdict['failures'] = {};
  const cases = exercise.checks.flatMap((check) => check.cases);
  const budget = new Budget(cases, exercise.own);

  async function tryCase(each: Case): Promise<Omit<Failure, 'case'> | undefined> {
    const { program: tuned, lost } = withConstants(program, each.constants);
    if (lost.length > 0) {
      const expected = `This check tries other values for \`${lost[0]}\`, so do not remove it.`;
      return { tick: 0, expected, happened: `No line starts with \`const ${lost[0]} =\`.` };
    }
    const run = await runCase(gameForCase(exercise, each), tuned, runner, budget);
    return judgeCase(exercise, each, run);
  }

  let timeout: Failure | undefined;
  for (const check of exercise.checks) {
    // Each further timeout would cost seconds, and say the same.
    if (timeout) failures[check.id] = { ...timeout, case: 0, tick: 0 };
    for (const [index, each] of check.cases.entries()) {
      if (failures[check.id]) break;
      const miss = await tryCase(each);
      if (miss) failures[check.id] = { ...miss, case: index };
      if (miss?.fault?.kind === 'timeout') timeout = failures[check.id];
    }
  }

  const toEarn = exercise.checks.filter((check) => !check.alreadyPasses).length;
  const score = Math.max(0, toEarn - Object.keys(failures).length) / toEarn;
  return { failures, score, timedOut: timeout !== undefined };
}

/** A case as it ran, as far as any fault. */
export interface CaseRun extends Recording {
  fault?: Fault;
}

/** Plays a game's demo with a program. By itself, it has the budget of a teacher's recording. */
export async function runCase(
  game: Game,
  program: Program,
  runner: Runner,
  budget = new Budget([{ inputs: game.demo ?? [], actors: game.actors }], true),
): Promise<CaseRun> {
  const { demo = [] } = game;
  const allowance = budget.allowance({ inputs: demo, actors: game.actors });
  const take = { ...takeOf({ ...game, program }), budget: allowance };
  const inputs = inputsOf(demo);

  async function attempt(): Promise<Run> {
    if (budget.isOutOfTime()) return { frames: [], fault: OUT_OF_TIME };
    const run = await runTake(runner, take, inputs, ({ work }) => {
      budget.startClock();
      return budget.isOutOfTime(work);
    });
    return run.fault || run.frames.length === inputs.length ? run : { ...run, fault: OUT_OF_TIME };
  }

  const first = await attempt();
  // A computer that stalled, or slept, looks just like slow code. Slow code does it twice.
  const stalled = first.fault?.kind === 'timeout' && first.fault !== OUT_OF_TIME;
  const { frames, fault, work = 0 } = stalled ? await attempt() : first;
  budget.spent += work;
  return { lab: game, frames: [{ ...take.start, trace: emptyTrace() }, ...frames], fault };
}

export function judgeCase(
  { longestStep, own }: Gradable,
  { goals }: Case,
  run: CaseRun,
): Omit<Failure, 'case'> | undefined {
  const { frames, fault } = run;
  if (fault) {
    const when = frames.length > 1 ? `On tick ${frames.length} it stops` : 'It stops';
    const happened = `${when}${fault.file ? ` at ${placeOf(fault)}` : ''}. ${fault.message}`;
    return { tick: frames.length - 1, expected: 'The code should run.', happened, fault };
  }

  const noTeleport = {
    ...always({ of: own ? 'step' : 'speed' }, atMost(longestStep)),
    expected: `The player should not teleport: its speed should be ${longestStep} px a tick or less.`,
  };
  // The earliest miss is the cause, and later ones often only follow from it.
  const misses = [...goals, noTeleport].flatMap((goal) => judge(goal, run) ?? []);
  return misses.sort((a, b) => a.tick - b.tick)[0];
}
