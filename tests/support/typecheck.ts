import ts from 'typescript';
import { emitApiTypes } from '../../src/build/api-types.ts';
import { isMap } from '../../src/documents/maps.ts';

const ROOT = '/program';
const OPTIONS = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  lib: ['lib.es2022.d.ts'],
  types: [],
  allowImportingTsExtensions: true,
  noEmit: true,
};

const declarations = Object.entries(emitApiTypes());
const disk = ts.createCompilerHost(OPTIONS);
/** The API's files and TypeScript's own, which take longer to read than a program takes to check. */
const parsed = new Map();

/** What the editor would underline in a program, as `file:line: message`. With no files, it checks the API's. */
export const typecheck = (program) => typecheckAll([['', program]]);

/** The same for several at once, as `[folder, program]`. Starting the checker is most of the cost. */
export function typecheckAll(programs) {
  const sources = programs.flatMap(([folder, program]) =>
    Object.entries(program)
      .filter(([name]) => !isMap(name))
      .map(([name, text]) => [folder + name, text]),
  );
  const pathOf = ([name]) => `${ROOT}/${name}`;
  const files = new Map([...declarations, ...sources].map((entry) => [pathOf(entry), entry[1]]));
  const toCheck = (sources.length > 0 ? sources : declarations).map(pathOf);
  const host = {
    ...disk,
    directoryExists: undefined,
    realpath: undefined,
    fileExists: (path) => files.has(path),
    readFile: (path) => files.get(path),
    getSourceFile(path, options) {
      if (parsed.has(path)) return parsed.get(path);
      const file = files.has(path)
        ? ts.createSourceFile(path, files.get(path), options)
        : disk.getSourceFile(path, options);
      if (!sources.some((entry) => pathOf(entry) === path)) parsed.set(path, file);
      return file;
    },
  };
  const checked = ts.createProgram([...files.keys()], OPTIONS, host);
  return toCheck
    .map((path) => checked.getSourceFile(path))
    .flatMap((file) => [
      ...checked.getSyntacticDiagnostics(file),
      ...checked.getSemanticDiagnostics(file),
    ])
    .map(describe);
}

function describe({ file, start, messageText }) {
  const name = file.fileName.slice(ROOT.length + 1);
  const { line } = file.getLineAndCharacterOfPosition(start);
  return `${name}:${line + 1}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
}
