import { expect, test } from 'vitest';
import { hold, run, updateWith } from '../../support/sandbox.ts';

const faultOf = async (files) => (await run({ lab: 'facing', files, inputs: [hold(1)] })).fault;

test('a namespace is refused in code, and not in a comment', async () => {
  expect(await faultOf(updateWith('', '/*\nnamespace Old {\n*/'))).toBeUndefined();
  expect(await faultOf(updateWith('', 'const a = 1; namespace Old {}'))).toMatchObject({
    message: expect.stringContaining('Namespaces'),
    line: 1,
  });
});

test('the second name of an exported list can be imported', async () => {
  const fault = await faultOf({
    ...updateWith('player.x = B;'),
    'n.ts': 'export const A = 1, B = 2;',
  });
  expect(fault.message).toContain("import { B } from './n'");
});

test('an endless loop is found by its brackets, and not by its indentation or a string', async () => {
  const body =
    "let text = 'while (/*';\nwhile (text) {\nplayer.x = Math.abs(1);\nplayer.y = Math.abs(2);\n}";
  expect(await faultOf(updateWith(body))).toMatchObject({ kind: 'budget', line: 4 });
});
