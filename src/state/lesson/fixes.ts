import { effect, signal } from '@preact/signals';
import type { RunnerPool } from '../../engine/runner-pool.ts';
import type { Program } from '../../engine/take.ts';
import type { FixCase, FixResult } from '../../grading/fix.ts';
import type { Source } from '../lab/source.ts';

/** Code is judged once typing has paused for this long. */
export const PAUSE_MS = 800;
/** Code that stops with an error is usually half typed, so that result waits this much longer. */
export const FAULT_PAUSE_MS = 4000;

export const CHECKING = 'Checking your code…';

/** By lab, and then in the order of its fixes. A fix has no result until its lab's latest edit is judged. */
export const fixResults = signal<Record<string, (FixResult | undefined)[]>>({});

export interface FixToJudge {
  lab: string;
  index: number;
  cases: FixCase[];
}

/** Keeps a fix's result true of the reader's code. Returns the way to stop. */
export function watchFix(fix: FixToJudge, source: Source, checker: RunnerPool): () => void {
  function show(result: FixResult | undefined): void {
    const results = [...(fixResults.peek()[fix.lab] ?? [])];
    results[fix.index] = result;
    fixResults.value = { ...fixResults.peek(), [fix.lab]: results };
  }

  async function judge(program: Program): Promise<FixResult> {
    try {
      const { judgeFix } = await import('../../grading/fix.ts');
      return await checker.use((runner) => judgeFix(fix.cases, source.lab, program, runner));
    } catch {
      const reason = 'The code could not be checked. Check the connection, then reload the page.';
      return { met: false, reason };
    }
  }

  return effect(() => {
    const program = source.program.value;
    // The last result was about other code.
    show(undefined);
    if (!source.edited.value) return undefined;
    let current = true;
    let timer = setTimeout(async () => {
      const result = await judge(program);
      if (!current) return;
      if (!result.met && result.faulted) timer = setTimeout(() => show(result), FAULT_PAUSE_MS);
      else show(result);
    }, PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });
}

/** One line for all of a lab's fixes, or none while any is still to be judged. */
export function summaryOf(
  results: (FixResult | undefined)[],
): { met: boolean; text: string } | undefined {
  if (results.length === 0 || results.includes(undefined)) return undefined;
  const index = results.findIndex((result) => !result?.met);
  const missed = results[index];
  if (missed?.met !== false) {
    return { met: true, text: results.length > 1 ? '**✓ Every goal is met.**' : '**✓ Goal met.**' };
  }
  const lead = index > 0 ? `✓ ${index} of ${results.length} goals met. Next:` : 'Not yet.';
  return { met: false, text: `**${lead}** ${missed.reason}` };
}
