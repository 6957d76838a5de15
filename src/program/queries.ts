/** What the workshop asks about a file. Comments and strings never count. */
import { fileFor, specifierOf } from './specifiers.ts';
import { childrenOf, findNodes, initialValueOf, parse, type SyntaxNode, textOf } from './syntax.ts';

/** The quoted specifiers that name a file. */
function specifiersFor(file: string, source: string): SyntaxNode[] {
  return findNodes(
    parse(source),
    'ImportDeclaration',
    'ExportDeclaration',
    'DynamicImport',
    'ImportType',
  )
    .filter((node) => !node.getChild('default'))
    .flatMap((node) => node.getChildren('String'))
    .filter((node) => fileFor(textOf(node, source).slice(1, -1)) === file);
}

export function importsFile(source: string, file: string): boolean {
  return specifiersFor(file, source).length > 0;
}

export function renameImports(source: string, old: string, file: string): string {
  return specifiersFor(old, source).reduceRight(
    (text, { from, to }) => text.slice(0, from + 1) + specifierOf(file) + text.slice(to - 1),
    source,
  );
}

/** Whether it changes a field, such as `camera.left`, by any path: `world.camera.left++` does. */
export function assignsTo(source: string, ...paths: string[]): boolean {
  return findNodes(parse(source), 'MemberExpression').some((node) => {
    const sign = node.nextSibling ?? node.prevSibling;
    const changes =
      (node.parent?.name === 'AssignmentExpression' && node.from === node.parent.from) ||
      (sign && ['++', '--'].includes(textOf(sign, source)));
    if (!changes) return false;
    const [owner, , field] = childrenOf(node);
    const names = [owner.getChild('PropertyName') ?? owner, field ?? owner];
    return paths.includes(names.map((name) => textOf(name, source)).join('.'));
  });
}

/** Whether it has `.name`, or takes `name` from an object with `const { name } = …`. */
export function readsField(source: string, name: string): boolean {
  return findNodes(parse(source), 'MemberExpression', 'PatternProperty').some((node) => {
    const field = node.name === 'PatternProperty' ? node.firstChild : node.getChild('PropertyName');
    return field && textOf(field, source) === name;
  });
}

/** How many parameters a top-level function declares, if it is there and they can be counted. */
export function parameterCount(source: string, name: string): number | undefined {
  const declared = findNodes(parse(source), 'VariableDefinition').find(
    (node) =>
      textOf(node, source) === name &&
      ['Script', 'ExportDeclaration'].includes(node.parent?.parent?.name ?? ''),
  );
  const owner = declared && (initialValueOf(declared) ?? declared.parent);
  const list = owner?.getChild('ParamList');
  if (!list || list.getChild('Spread')) return undefined;
  const patterns = ['VariableDefinition', 'ObjectPattern', 'ArrayPattern'];
  return childrenOf(list).filter((each) => patterns.includes(each.name)).length;
}
