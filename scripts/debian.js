/** Installs Debian's packages. */
import { existsSync, readFileSync } from 'node:fs';
import { run } from './commands.js';

/** Ubuntu does not count: its browser packages are only stubs for snaps. */
export function isDebian() {
  const release = '/etc/os-release';
  return existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'));
}

/** @param {string} name */
export async function installFromDebian(name) {
  await aptGet('update', '-qq');
  await aptGet('install', '-qq', '--no-install-recommends', name);
}

/** @param {string[]} args */
function aptGet(...args) {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args];
  return process.getuid?.() === 0 ? run('env', ...command) : run('sudo', 'env', ...command);
}
