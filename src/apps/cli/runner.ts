import { createNodeRunner } from '../../sandbox/threads/node.ts';
import type { Watchdog } from '../../sandbox/watchdog.ts';

/** The build puts the worker beside the command. */
export function newRunner(): Watchdog {
  return createNodeRunner(new URL(/* @vite-ignore */ 'worker.js', import.meta.url));
}
