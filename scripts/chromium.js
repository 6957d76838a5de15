/** Provides a browser for the tests and the benchmark. */
import { run, which } from './commands.js';
import { installFromDebian, isDebian } from './debian.js';

/** Chromium without its windows and menus, which cost the whole browser a second for each test. */
export const HEADLESS_SHELL = 'chromium-headless-shell';

/**
 * @param {string} program
 * @returns {string | undefined} Without one, Playwright uses its own.
 */
export function findChromium(program) {
  return process.env.CHROMIUM_PATH || which(program);
}

/** @param {string} program Also the name of Debian's package. */
export async function ensureChromium(program) {
  if (findChromium(program)) return;
  if (isDebian()) await installFromDebian(program);
  else await run('playwright', 'install', 'chromium');
}
