import { describe, expect, test } from 'vitest';
import { getLab, labIds } from '../../../src/content/catalogue.ts';
import { run } from '../../support/sandbox.ts';
import { typecheck, typecheckAll } from '../../support/typecheck.ts';

test('no lab has anything for the editor to underline', () => {
  expect(typecheckAll(labIds.map((id) => [`${id}/`, getLab(id).program]))).toEqual([]);
});

describe.each(labIds)('the lab %s', (id) => {
  test('has a demo that runs for 2 to 4 seconds without a fault', async () => {
    const { frames, fault } = await run({ lab: id, inputs: getLab(id).demo });
    expect(fault).toBeUndefined();
    expect(frames.length).toBeGreaterThanOrEqual(120);
    expect(frames.length).toBeLessThanOrEqual(240);
  });
});

describe("the editor's types", () => {
  const check = (body) =>
    typecheck({
      'update.ts': `import type { Input, Player } from 'framestep';
        export function update(player: Player, input: Input) { ${body} }`,
    });

  test('have no error of their own', () => {
    expect(typecheck({})).toEqual([]);
  });

  test.each([
    ["player.x = 'far';", "'string' is not assignable to type 'number'"],
    ["player.groundAngle = 'steep';", "'string' is not assignable to type 'number'"],
    ['player.rolling = 1;', "'number' is not assignable to type 'boolean'"],
    ['input.held.right = true;', 'read-only'],
    ['player.x = input.pointer.x;', "possibly 'undefined'"],
    ["document.title = '';", "Cannot find name 'document'"],
    ['player.x +;', 'Expression expected'],
  ])('refuse %s', (body, message) => {
    expect(check(body)).toEqual([expect.stringMatching(`^update.ts:2: .*${message}`)]);
  });

  test("allow arithmetic on a controller's field, with no test for undefined", () => {
    expect(check('player.x += player.groundSpeed * player.lead + player.start.x;')).toEqual([]);
  });

  test("allow console.log, and a field of the learner's own without a cast", () => {
    expect(check('player.coins = 3; console.log(player.coins);')).toEqual([]);
  });
});
