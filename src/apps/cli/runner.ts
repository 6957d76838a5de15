import { Worker } from 'node:worker_threads';
import { Watchdog } from '../../sandbox/watchdog.ts';

/** The build puts sandbox/threads/node-worker.ts beside the command. */
export function newRunner(): Watchdog {
  const script = new URL(/* @vite-ignore */ 'worker.js', import.meta.url);
  return new Watchdog((onReply, onError) =>
    new Worker(script).on('message', onReply).on('error', onError),
  );
}
