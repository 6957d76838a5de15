import { basename } from 'node:path';
import ts from 'typescript';

export interface ApiEntry {
  name: string;
  /** The file that declares it, without its extension. */
  topic: string;
  signature: string;
  doc: string;
  members: ApiMember[];
}

export interface ApiMember extends Pick<ApiEntry, 'signature' | 'doc'> {
  /** From a `@group` tag, which marks a field that controllers use and the engine does not set. */
  group?: string;
}

export const COMPILER_OPTIONS: ts.CompilerOptions = {
  strict: true,
  allowImportingTsExtensions: true,
  noEmit: true,
  lib: ['lib.es2022.d.ts'],
  types: [],
};

/** Every export of the learner API, with its doc comment, in the order of its source. */
export function describeApi(entry = 'src/engine/index.ts'): ApiEntry[] {
  const program = ts.createProgram([entry], COMPILER_OPTIONS);
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(
    program.getSourceFile(entry) as ts.SourceFile,
  ) as ts.Symbol;
  const docOf = (symbol: ts.Symbol): string =>
    ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, ' ');

  function signatureOf(symbol: ts.Symbol, node: ts.Node): string {
    const flags =
      ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;
    if (ts.isPropertySignature(node)) return node.getText().replace(/^readonly |;$/g, '');
    if (ts.isInterfaceDeclaration(node)) return node.getText().replace(/^export | *\{[\s\S]*/g, '');
    if (ts.isTypeAliasDeclaration(node)) {
      const type = checker.getTypeAtLocation(node);
      const text = type.isUnion()
        ? checker.typeToString(type, undefined, flags | ts.TypeFormatFlags.InTypeAlias)
        : node.type.getText();
      return `type ${symbol.name} = ${text}`;
    }
    const type = checker.getTypeOfSymbol(symbol);
    const [call] = type.getCallSignatures();
    if (call) return symbol.name + checker.signatureToString(call, undefined, flags);
    return type.isLiteral() ? `${symbol.name} = ${checker.typeToString(type)}` : symbol.name;
  }

  function membersOf(node: ts.Node): ApiMember[] {
    const value = ts.isVariableDeclaration(node) ? node.initializer : undefined;
    const own = ts.isInterfaceDeclaration(node)
      ? node.members
      : value && ts.isObjectLiteralExpression(value)
        ? value.properties
        : [];
    return [...own].flatMap((member) => {
      const symbol = member.name && checker.getSymbolAtLocation(member.name);
      if (!symbol) return [];
      const tag = ts.getJSDocTags(member).find(({ tagName }) => tagName.text === 'group');
      const group = ts.getTextOfJSDocComment(tag?.comment);
      return { signature: signatureOf(symbol, member), doc: docOf(symbol), group };
    });
  }

  return checker
    .getExportsOfModule(module)
    .map((symbol) =>
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    )
    .map((symbol) => ({ symbol, node: (symbol.declarations as ts.Declaration[])[0] }))
    .sort((a, b) => a.node.pos - b.node.pos)
    .map(({ symbol, node }) => ({
      name: symbol.name,
      topic: basename(node.getSourceFile().fileName, '.ts'),
      signature: signatureOf(symbol, node),
      doc: docOf(symbol),
      members: membersOf(node),
    }));
}
