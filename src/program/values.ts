/** Follows names, calls and fields to what an expression could be, without running it. */
import type { Program } from '../engine/take.ts';
import { fileFor } from './specifiers.ts';
import {
  cachedByText,
  childrenOf,
  findNodes,
  initialValueOf,
  parse,
  type SyntaxNode,
  textOf,
  unwrap,
} from './syntax.ts';

export interface Expression {
  node: SyntaxNode;
  source: string;
  /** What was passed to the calls that led here, by where each parameter is declared. */
  passed?: Map<number, Expression>;
}

/** Calls that call each other can branch without end. */
const MAX_STEPS = 20_000;
const MAX_DEPTH = 50;

const FUNCTIONS = ['FunctionDeclaration', 'FunctionExpression', 'ArrowFunction'];
const METHODS = ['Property', 'MethodDeclaration'];
const SCOPES = ['Script', 'Block', 'SwitchBody', 'ForStatement', ...FUNCTIONS, ...METHODS];

/** A file's declared names, and the values that it assigns, each by the text of its target. */
const indexOf = cachedByText((source) => {
  const root = parse(source);
  const text = (node: SyntaxNode): string => textOf(node, source);
  return {
    declared: groupBy(findNodes(root, 'VariableDefinition', 'TypeDefinition'), text),
    assigned: groupBy(findNodes(root, 'AssignmentExpression'), (node) => text(childrenOf(node)[0])),
  };
});

function groupBy<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  }
  return groups;
}

function ancestor(node: SyntaxNode, names: string[]): SyntaxNode {
  const { parent } = node;
  return !parent || names.includes(parent.name) ? (parent ?? node) : ancestor(parent, names);
}

/** The innermost declaration of a name that is in scope at a position. */
function declarationOf(name: string, source: string, at: number): SyntaxNode | undefined {
  const scopeOf = (node: SyntaxNode): SyntaxNode =>
    ancestor(node.parent?.name === 'FunctionDeclaration' ? node.parent : node, SCOPES);
  return (indexOf(source).declared.get(name) ?? [])
    .map((node) => ({ node, scope: scopeOf(node) }))
    .filter(({ scope }) => scope.from <= at && at <= scope.to)
    .sort((a, b) => a.scope.to - a.scope.from - (b.scope.to - b.scope.from))[0]?.node;
}

export class ValueFinder {
  private readonly program: Program;
  private readonly following: Expression[] = [];
  private steps = 0;

  constructor(program: Program) {
    this.program = program;
  }

  /** The literals, functions and classes that it could be. */
  valuesOf(expression: Expression): Expression[] {
    const { following } = this;
    const { node, source } = expression;
    const repeats = following.some(
      (each) => each.node.from === node.from && each.node.to === node.to && each.source === source,
    );
    if (repeats || following.length > MAX_DEPTH || ++this.steps > MAX_STEPS) return [];
    following.push(expression);
    const next = this.follow({ ...expression, node: unwrap(node) });
    const values = next?.flatMap((each) => this.valuesOf(each));
    following.pop();
    return values ?? [{ ...expression, node: unwrap(node) }];
  }

  textsOf(expression: Expression): string[] {
    return this.valuesOf(expression)
      .filter(({ node }) => node.name.endsWith('String'))
      .map(({ node, source }) => textOf(node, source).slice(1, -1));
  }

  /** The fields of an object, a class or an enum, and the items of a list, which have no name. */
  fieldsOf(owner: Expression): { name?: string; value: Expression }[] {
    return this.valuesOf(owner).flatMap((value) => {
      const at = (node: SyntaxNode): Expression => ({ ...value, node });
      const { node, source } = value;
      if (node.name === 'ArrayExpression') {
        return node.getChildren('Expression').map((item) => ({ value: at(item) }));
      }
      const body = node.getChild('ClassBody') ?? node.getChild('EnumBody') ?? node;
      return childrenOf(body).flatMap((field) => {
        const [first, second] = childrenOf(field);
        if (first?.name === 'Spread')
          return ++this.steps > MAX_STEPS ? [] : this.spread(at(second));
        if (body.name === 'EnumBody' && field.name === 'PropertyName') {
          return { name: textOf(field, source), value: at(initialValueOf(field) ?? field) };
        }
        if (![...METHODS, 'PropertyDeclaration'].includes(field.name) || !first) return [];
        const key = first.name === '[' ? second : (field.getChild('PropertyDefinition') ?? first);
        const given = field.getChild('Block') ? field : (initialValueOf(key) ?? field.lastChild);
        const names =
          key.name === 'PropertyDefinition' ? [textOf(key, source)] : this.textsOf(at(key));
        return names.map((name) => ({ name, value: at(given ?? key) }));
      });
    });
  }

  /** The expressions that a function returns, when it is called with these. */
  resultsOf(callee: Expression, given: Expression[] = []): Expression[] {
    return this.valuesOf(callee).flatMap(({ node, source, passed: outer }) => {
      const parameters = node.getChild('ParamList')?.getChildren('VariableDefinition');
      if (!parameters) return [];
      const passed = new Map(outer);
      for (const [index, { from }] of parameters.entries()) {
        if (given[index]) passed.set(from, given[index]);
      }
      const body = node.lastChild as SyntaxNode;
      if (body.name !== 'Block') return { node: body, source, passed };
      return findNodes(body, 'ReturnStatement')
        .filter((each) => ancestor(each, [...FUNCTIONS, ...METHODS]).from === node.from)
        .flatMap((each) => each.getChildren('Expression'))
        .map((result) => ({ node: result, source, passed }));
    });
  }

  /** An object may be spread into itself. */
  private spread(owner: Expression): ReturnType<ValueFinder['fieldsOf']> {
    if (this.following.length > MAX_DEPTH) return [];
    this.following.push({ ...owner, node: owner.node.parent as SyntaxNode });
    const fields = this.fieldsOf(owner);
    this.following.pop();
    return fields;
  }

  /** One step nearer to its values. Undefined if it is a value itself. */
  private follow(expression: Expression): Expression[] | undefined {
    const { node, source } = expression;
    const at = (each: SyntaxNode): Expression => ({ ...expression, node: each });
    const operands = node.getChildren('Expression').map(at);
    switch (node.name) {
      case 'ConditionalExpression':
        return operands.slice(1);
      case 'AssignmentExpression':
      case 'SequenceExpression':
        return operands.slice(-1);
      case 'BinaryExpression': {
        const sign = textOf(childrenOf(node)[1], source);
        return sign === '||' || sign === '??' ? operands : sign === '&&' ? operands.slice(1) : [];
      }
      case 'NewExpression':
        return operands.slice(0, 1);
      case 'CallExpression':
        return this.resultsOf(operands[0], node.lastChild?.getChildren('Expression').map(at));
      case 'MemberExpression': {
        const property = node.getChild('PropertyName');
        const keys = property
          ? [textOf(property, source)]
          : operands.slice(1).flatMap((key) => this.textsOf(key));
        const fields = this.fieldsOf(operands[0]).filter(
          ({ name }) => keys.length === 0 || keys.includes(name ?? ''),
        );
        const assigned = indexOf(source).assigned.get(textOf(node, source)) ?? [];
        return [...fields.map(({ value }) => value), ...assigned.map(at)];
      }
      case 'VariableName':
      case 'PropertyDefinition':
        return this.lookUp(textOf(node, source), expression);
      default:
        return undefined;
    }
  }

  private lookUp(name: string, { node, source, passed }: Expression): Expression[] {
    const declared = declarationOf(name, source, node.from);
    if (!declared?.parent) return [];
    const { parent } = declared;
    if (parent.name === 'ImportGroup') {
      const specifier = parent.parent?.getChild('String');
      const text = specifier && this.program[fileFor(textOf(specifier, source).slice(1, -1))];
      const renamed = declared.prevSibling?.name === 'as' && declared.prevSibling.prevSibling;
      const exported = textOf(renamed || declared, source);
      const found = typeof text === 'string' && declarationOf(exported, text, text.length);
      return found ? this.valuesGivenTo(found, text) : [];
    }
    const argument = passed?.get(declared.from);
    return argument ? [argument] : this.valuesGivenTo(declared, source, passed);
  }

  private valuesGivenTo(
    declared: SyntaxNode,
    source: string,
    passed?: Expression['passed'],
  ): Expression[] {
    const name = textOf(declared, source);
    const parent = declared.parent as SyntaxNode;
    const isVariable = ['VariableDeclaration', 'ParamList'].includes(parent.name);
    const assigned = (indexOf(source).assigned.get(name) ?? []).filter(
      ({ from }) =>
        ++this.steps < MAX_STEPS && declarationOf(name, source, from)?.from === declared.from,
    );
    return [isVariable ? initialValueOf(declared) : parent, ...assigned].flatMap((node) =>
      node ? { node, source, passed } : [],
    );
  }
}
