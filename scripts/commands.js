/** Finds and runs other programs. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const WINDOWS = process.platform === 'win32';

/**
 * Runs a program to its end, and throws unless it succeeds.
 * @param {string} program
 * @param {string[]} args
 */
export async function run(program, ...args) {
  const line = [program, ...args].map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(' ');
  console.log(`> ${line}`);
  // On Windows, npm and the packages' commands are batch files, which need a shell.
  const child = WINDOWS
    ? spawn(line, { stdio: 'inherit', shell: true })
    : spawn(program, args, { stdio: 'inherit' });

  /** @param {NodeJS.Signals} signal */
  const stop = (signal) => {
    child.kill(signal);
    process.kill(process.pid, signal);
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);
  const [status] = await once(child, 'exit');
  process.off('SIGINT', stop).off('SIGTERM', stop);
  if (status !== 0) throw new Error(`Failed: ${line}`);
}

/**
 * @param {string} program
 * @returns {string | undefined} Its full path, if it is on PATH.
 */
export function which(program) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, WINDOWS ? `${program}.exe` : program))
    .find(existsSync);
}

/** @param {string} folder */
export function putFirstOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}
