/** How the heaviest lab keeps up in live play, and whether it leaks. */
import type { Browser, BrowserContext, Locator, Page } from '@playwright/test';
import {
  addLine,
  devTools,
  metrics,
  openHeaviest,
  pace,
  pageMegabytes,
  report,
} from './support.ts';

const SECONDS = 10;
const TYPED = 'const lead = Math.abs(player.groundSpeed) * 2; debug.watch("lead", lead); // a note';
const MINUTES = 10;
const EDITS = 500;

/** Runs right for ever, so that the level scrolls while both hands are typing. */
const KEEP_RUNNING = 'if (player.grounded) player.groundSpeed = world.tick % 600 < 300 ? 6 : -6;';

async function showEveryOverlay(lab: Locator): Promise<void> {
  const off = lab.locator('[aria-label="Overlays"] [aria-pressed="false"]');
  while (await off.count()) await off.first().click();
}

export async function benchShowpiece(context: BrowserContext): Promise<void> {
  const page = await context.newPage();
  let lab = await openHeaviest(page);
  await showEveryOverlay(lab);
  await lab.locator('.stage').focus();
  await page.keyboard.down('ArrowRight');
  const playing = await pace(lab, () => page.waitForTimeout(SECONDS * 1000));
  await page.keyboard.up('ArrowRight');

  lab = await openHeaviest(page);
  await addLine(lab, KEEP_RUNNING);
  await page.keyboard.press('Enter');
  await (await devTools(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const typing = await pace(lab, () => page.keyboard.type(TYPED, { delay: 200 }));

  const renderer = await lab.locator('.stage canvas').getAttribute('data-renderer');
  report(`The showpiece in live play, drawn by ${renderer}`, {
    'every overlay on': playing,
    'typing, with the CPU 4× slower': typing,
  });
}

async function footprint(page: Page): Promise<Record<string, number>> {
  const session = await devTools(page);
  await session.send('HeapProfiler.collectGarbage');
  const { JSHeapUsedSize, Nodes, JSEventListeners } = await metrics(session);
  return {
    'page heap MB': JSHeapUsedSize / 1e6,
    'process MB': await pageMegabytes(page.context().browser() as Browser),
    nodes: Nodes,
    listeners: JSEventListeners,
  };
}

/** The first two minutes fill the timeline and warm the editor up. */
export async function benchMemory(context: BrowserContext): Promise<void> {
  const page = await context.newPage();
  await addLine(await openHeaviest(page), `${KEEP_RUNNING} player.edit = 0;`, 1);
  const rows: Record<string, Record<string, number>> = {};
  const began = performance.now();
  for (let edit = 1; edit <= EDITS; edit++) {
    await page.keyboard.press('Shift+ArrowLeft');
    await page.keyboard.press(`Digit${edit % 10}`);
    await page.waitForTimeout(
      Math.max(began + (edit * MINUTES * 60_000) / EDITS - performance.now(), 0),
    );
    if (edit % 100 === 0)
      rows[`${(edit * MINUTES) / EDITS} minutes, ${edit} edits`] = await footprint(page);
  }
  report('Memory in live play, after collecting garbage', rows);
}
