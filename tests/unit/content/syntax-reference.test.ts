import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hold, run } from '../../support/sandbox.ts';

const page = readFileSync('src/content/docs/reference/syntax.mdx', 'utf8');
const examples = page
  .split(/^## /m)
  .flatMap((section) =>
    [...section.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => [section.split('\n')[0], code]),
  );

test.each(examples)('an example under "%s" shows what its comments say', async (_, code) => {
  const files = { 'update.ts': `export function update() {}\n${code}` };
  const { frames, fault } = await run({ lab: 'facing', files, inputs: [hold(1)] });
  const promised = [...code.matchAll(/\/\/ Shows (.*)/g)].map(([, text]) => text);
  expect(fault).toBeUndefined();
  expect(promised).not.toEqual([]);
  expect(frames[0].trace.logs).toEqual(promised);
});
