import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { COMPILER_OPTIONS, describeApi } from '../../../src/build/api-reference.ts';
import { createPlayer } from '../../../src/engine/api/actor.ts';
import * as runtime from '../../../src/engine/index.ts';

const api = describeApi();
const actorFields = api
  .filter(({ name }) => ['Body', 'Actor', 'Player'].includes(name))
  .flatMap(({ members }) => members);

test('every export of the learner API is in the reference, with a doc comment', () => {
  expect(api.map(({ name }) => name)).toEqual(
    expect.arrayContaining([...Object.keys(runtime), 'Player']),
  );
  expect(api.filter(({ doc }) => !doc).map(({ name }) => name)).toEqual([]);
});

test('so is every function of debug, and every field of an actor', () => {
  const members = api
    .filter(({ name }) => ['debug', 'Body', 'Actor', 'Player'].includes(name))
    .flatMap((entry) => entry.members);
  expect(members.map(({ signature }) => signature)).toEqual(
    expect.arrayContaining(['vx: number', 'watch(name: string, value: unknown): void']),
  );
  expect(members.filter(({ doc }) => !doc)).toEqual([]);
});

test('every field that a controller uses on an actor is declared', () => {
  const options = {
    ...COMPILER_OPTIONS,
    paths: { framestep: [resolve('src/engine/index.ts')] },
  };
  const program = ts.createProgram(globSync('src/engine/controllers/*/*.ts'), options);
  const checker = program.getTypeChecker();
  const used = new Set();
  function visit(node) {
    if (ts.isPropertyAccessExpression(node)) {
      const type = checker.getTypeAtLocation(node.expression).symbol?.name;
      if (type === 'Actor' || type === 'Player') used.add(node.name.text);
    }
    node.forEachChild(visit);
  }
  for (const path of program.getRootFileNames()) visit(program.getSourceFile(path));

  const declared = actorFields.map(({ signature }) => signature.match(/\w+/)[0]);
  expect(used).toContain('groundAngle');
  expect([...used].filter((name) => !declared.includes(name))).toEqual([]);
});

test('a field is in a group, or optional, exactly when a new player lacks it', () => {
  const player = createPlayer({});
  const ungrouped = actorFields.filter(({ signature, group }) => !group && /^\w+:/.test(signature));
  expect(ungrouped.map(({ signature }) => signature.split(':')[0]).sort()).toEqual(
    Object.keys(player).sort(),
  );
});
