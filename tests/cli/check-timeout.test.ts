import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { framestep, scratchFolder } from './command.ts';

/** Work inside a built-in is not counted, so only the clock can stop this. */
const STUCK = `const long = Array(2e6).fill(0);
export function bounce() { for (;;) long.indexOf(1); }`;

test.each([
  [[], /^\? .*Not marked yet\. [^%]*$/s],
  [['--json'], /"score":null,"timedOut":true/],
])('an answer that the clock stopped gets no score: check %j', (flags, expected) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'bounce.ts'), STUCK);
  const { status, stdout } = framestep(['check', 'bounce', folder, ...flags]);
  expect(stdout).toMatch(expected);
  expect(status).toBe(1);
});
