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

const declarations = emitApiTypes();
const disk = ts.createCompilerHost(OPTIONS);
/** TypeScript's own lib files, which take longer to read than any program takes to check. */
const libs = new Map();

/** What the editor would underline in a program, as `file:line: message`. */
export function typecheck(program) {
  const entries = Object.entries({ ...declarations, ...program }).filter(([name]) => !isMap(name));
  const files = new Map(entries.map(([name, text]) => [`${ROOT}/${name}`, text]));
  const host = {
    ...disk,
    directoryExists: undefined,
    realpath: undefined,
    fileExists: (path) => files.has(path),
    readFile: (path) => files.get(path),
    getSourceFile(path, options) {
      if (files.has(path)) return ts.createSourceFile(path, files.get(path), options);
      if (!libs.has(path)) libs.set(path, disk.getSourceFile(path, options));
      return libs.get(path);
    },
  };
  const checked = ts.createProgram([...files.keys()], OPTIONS, host);
  return [...files.keys()]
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
