/** Marks a class on the real page, beside simulating the same ticks with no checks and no page. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import type { Browser, BrowserContext, Page } from '@playwright/test';
import { inputsOf, takeOf } from '../src/documents/scenario.ts';
import { gameForCase, programOf } from '../src/grading/cases.ts';
import type { Exercise } from '../src/grading/exercise.ts';
import { withConstants } from '../src/program/constants.ts';
import { workFile, zipOf } from '../tests/support/classroom.ts';
import { pageMegabytes } from './support.ts';

const CLASS = 30;
const EXERCISES = 10;

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const cli = (...args: string[]): string =>
  String(execFileSync('node', ['dist/cli/framestep.js', ...args]));

/** Ten exercises spread over the course, each with its solution. */
function pickExercises(): { exercise: Exercise; solution: Record<string, string> }[] {
  const all: { id: string }[] = JSON.parse(cli('list', '--json')).exercises;
  return Array.from({ length: EXERCISES }, (_, index) => {
    const folder = `dist/site/exercises/${all[Math.floor((index * all.length) / EXERCISES)].id}`;
    return {
      exercise: readJson(`${folder}/exercise.json`),
      solution: readJson(`${folder}/solution.json`),
    };
  });
}

/** Right answers, which run every case to its end. No two are the same, so none shares a verdict. */
function answerBy(student: number, solution: Record<string, string>): Record<string, string> {
  const files = Object.entries(solution);
  return Object.fromEntries(
    files.map(([file, text]) => [file, `${text}export const student = ${student};\n`]),
  );
}

/** In the page: notes the gaps between display frames. */
function watchFrames(): void {
  window.gaps = [];
  const next = (before: number): number =>
    requestAnimationFrame((now) => {
      window.gaps.push(now - before);
      next(now);
    });
  requestAnimationFrame(next);
}

/** Counts the WebAssembly memories that the page's workers make: one for each VM. */
function countVms(page: Page): () => Promise<number> {
  let most = 0;
  page.on('worker', (worker) =>
    worker.evaluate(() => {
      globalThis.vms = 0;
      WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
        construct: (Memory, [options]) => {
          globalThis.vms++;
          return new Memory(options);
        },
      });
    }),
  );
  return async () => {
    const counts = await Promise.all(
      page.workers().map((worker) => worker.evaluate('vms').catch(() => 0)),
    );
    most = Math.max(
      most,
      (counts as number[]).reduce((sum, count) => sum + count, 0),
    );
    return most;
  };
}

async function timeMarking(
  context: BrowserContext,
  students: number,
): Promise<Record<string, number>> {
  const picks = pickExercises();
  const assignment = cli('assign', '--title', 'Bench', ...picks.map(({ exercise }) => exercise.id));
  const handIns = Array.from({ length: students }, (_, student) => {
    const answers = picks.map(({ exercise, solution }) => [
      exercise.id,
      answerBy(student, solution),
    ]);
    return [
      `${student}.json`,
      workFile(JSON.parse(assignment).id, `Student ${student}`, Object.fromEntries(answers)),
    ];
  });
  const zip = await zipOf(Object.fromEntries(handIns));

  const page = await context.newPage();
  const vms = countVms(page);
  const upload = (label: string, name: string, buffer: Buffer) =>
    page.getByLabel(label).setInputFiles({ name, mimeType: 'text/plain', buffer });
  await page.goto('/teach/mark/');
  await page.getByRole('button', { name: 'Back up' }).waitFor();
  const another = page.getByRole('button', { name: 'Set on another computer?' });
  if (await another.isVisible()) await another.click();
  await upload('Open its file', 'bench.json', Buffer.from(assignment));
  await page.getByText('Drop the hand-ins here').waitFor();
  await page.evaluate(watchFrames);

  const peak = { megabytes: 0, vms: 0 };
  const sampler = setInterval(async () => {
    peak.megabytes = Math.max(
      peak.megabytes,
      await pageMegabytes(context.browser() as Browser).catch(() => 0),
    );
    peak.vms = await vms();
  }, 2000);
  const began = performance.now();
  await upload('Choose files', 'all.zip', zip);
  // Playwright's own waiting would search the whole grid on every frame.
  const done = () => document.querySelector('.drop-zone .notice');
  await page.waitForFunction(done, undefined, { polling: 100, timeout: 0 });
  const seconds = (performance.now() - began) / 1000;
  clearInterval(sampler);

  const gaps = ((await page.evaluate('gaps')) as number[]).sort((a, b) => a - b);
  await page.waitForTimeout(500);
  const full = await page.locator('.grid .is-full').count();
  if (full !== students * EXERCISES) throw new Error(`Only ${full} answers got full marks.`);
  await page.close();
  return {
    seconds,
    'VMs made': peak.vms,
    'peak process MB': peak.megabytes,
    '99th percentile frame ms': gaps[Math.floor(gaps.length * 0.99)],
    'longest frame ms': gaps[gaps.length - 1],
  };
}

/** The same takes, sent straight to as many of the same workers, and their frames thrown away. */
async function timeBareSimulation(
  context: BrowserContext,
): Promise<{ seconds: number; ticks: number }> {
  const jobs = pickExercises().flatMap(({ exercise, solution }) =>
    exercise.checks.flatMap((check) =>
      check.cases.map((each) => {
        const { program } = withConstants(
          programOf(exercise, answerBy(0, solution)),
          each.constants,
        );
        return {
          take: takeOf({ ...gameForCase(exercise, each), program }),
          inputs: inputsOf(each.inputs),
        };
      }),
    ),
  );
  const script = readdirSync('dist/site/_astro').find((name) => name.startsWith('browser-worker'));
  const page = await context.newPage();
  await page.goto('/teach/privacy/');
  // Asking for every display frame has a cost of its own, so both sides bear it.
  await page.evaluate(watchFrames);
  const result = await page.evaluate(
    async ({ jobs, script, students }) => {
      const began = performance.now();
      const queue = Array.from({ length: students }, () => jobs)
        .flat()
        .values();
      let ticks = 0;
      async function work(): Promise<void> {
        const worker = new Worker(`/_astro/${script}`, { type: 'module' });
        const reply = () =>
          new Promise<MessageEvent>((resolve) =>
            worker.addEventListener('message', resolve, { once: true }),
          );
        await reply();
        for (const { take, inputs } of queue) {
          for (let done = 0; done < inputs.length; ) {
            worker.postMessage({ take: done === 0 ? take : undefined, inputs: inputs.slice(done) });
            const { frames, fault } = (await reply()).data;
            if (fault) throw new Error(fault.message);
            done += frames.length;
          }
          ticks += inputs.length;
        }
      }
      await Promise.all(Array.from({ length: navigator.hardwareConcurrency }, work));
      return { seconds: (performance.now() - began) / 1000, ticks };
    },
    { jobs, script, students: CLASS },
  );
  await page.close();
  return result;
}

export async function benchMarking(context: BrowserContext): Promise<void> {
  const bare = await timeBareSimulation(context);
  const one = await timeMarking(context, CLASS);
  const ten = await timeMarking(context, 10 * CLASS);
  const rounded = (row: Record<string, number>) =>
    Object.fromEntries(
      Object.entries(row).map(([name, value]) => [name, Number(value.toFixed(1))]),
    );
  console.log(
    `Marking ${EXERCISES} exercises of distinct code (${bare.ticks} ticks for ${CLASS} students)`,
  );
  console.table({
    [`${CLASS}, bare simulation`]: rounded({ seconds: bare.seconds }),
    [`${CLASS} students`]: rounded(one),
    [`${10 * CLASS} students`]: rounded(ten),
  });
  console.log(`Marking ÷ bare simulation: ${(one.seconds / bare.seconds).toFixed(2)}`);
  console.log(`Ten times the class ÷ one class: ${(ten.seconds / one.seconds).toFixed(2)}\n`);
}
