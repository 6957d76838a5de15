import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bounce, canvasPath, workFile } from '../support/classroom.ts';
import { framestep, framestepAsync, scratchFile, scratchFolder } from './command.ts';

/** Work inside a built-in is not counted, so only the clock can stop this. */
const STUCK = `const long = Array(2e6).fill(0);
export function bounce() { for (;;) long.indexOf(1); }`;

test('an answer that the clock stopped gets no score, and holds up nobody else', async () => {
  const [answer, handIns] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(answer, 'bounce.ts'), STUCK);
  const assignment = framestep(['assign', '--title', 'Essay', 'bounce']).stdout;
  for (const [name, user, files] of [
    ['Ana Lee', 101, { 'bounce.ts': STUCK }],
    ['Ben Roy', 102, bounce('solution')],
  ]) {
    const work = workFile(JSON.parse(assignment).id, name, { bounce: files });
    writeFileSync(join(handIns, canvasPath(name, user)), work);
  }

  const check = ['check', 'bounce', answer];
  const grade = ['grade', scratchFile(assignment), handIns];
  const [checked, checkedJson, graded, gradedJson] = await Promise.all(
    [check, [...check, '--json'], grade, [...grade, '--json']].map(framestepAsync),
  );

  expect(checked.stdout).toMatch(/^\? .*Not marked yet\. [^%]*$/s);
  expect(checkedJson.stdout).toMatch(/"score":null,"timedOut":true/);
  expect([checked.status, checkedJson.status]).toEqual([1, 1]);
  expect(graded.stdout).toBe(' not marked  Ana Lee\n      10/10  Ben Roy\n');
  expect(JSON.parse(gradedJson.stdout).students).toMatchObject([
    { score: 'not marked', exercises: { bounce: 'not marked' } },
    { score: 10 },
  ]);
});
