import type { Program } from '../engine/take.ts';
import type { StateTable } from './outline.ts';
import { childrenOf, codeFilesOf, findNodes, parse, textOf } from './syntax.ts';
import { type Expression, ValueFinder } from './values.ts';

/** Each object whose fields are states, and each state added later, as `states.roll = …` is. */
export function findStateTables(program: Program): StateTable[] {
  const finder = new ValueFinder(program);

  function tableOf(fields: { name?: string; value: Expression }[]): StateTable[] {
    const states = fields.flatMap(({ name, value }) => {
      const update = finder.fieldsOf(value).findLast((field) => field.name === 'update');
      if (!update || !name) return [];
      return [[name, finder.resultsOf(update.value).flatMap((each) => finder.textsOf(each))]];
    });
    return states.length > 0 ? [Object.fromEntries(states)] : [];
  }

  return codeFilesOf(program).flatMap(([, source]) =>
    findNodes(parse(source), 'ObjectExpression', 'AssignmentExpression').flatMap((node) => {
      if (node.name === 'ObjectExpression') return tableOf(finder.fieldsOf({ node, source }));
      const key = childrenOf(node)[0].getChild('PropertyName');
      return key ? tableOf([{ name: textOf(key, source), value: { node, source } }]) : [];
    }),
  );
}
