import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import ts from 'typescript';
import type { Plugin } from 'vite';

const ENTRIES = ['src/engine/index.ts', 'src/apps/player/from-source.ts'];
const STYLES = 'src/apps/player/game.css';

/** The files that the entries import, for their types too, by their paths within `src`. */
function engineFiles(): Record<string, string> {
  const program = ts.createProgram(ENTRIES, {
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    jsx: ts.JsxEmit.Preserve,
    noLib: true,
    types: [],
  });
  const own = program.getSourceFiles().filter((file) => !file.isDeclarationFile);
  return Object.fromEntries(
    [...own.map(({ fileName }) => fileName), STYLES].map((path) => [
      relative('src', path).replaceAll('\\', '/'),
      readFileSync(path, 'utf8'),
    ]),
  );
}

/** Writes source.json, which holds Framestep's part of every "Export source". */
export function engineSource(): Plugin {
  return {
    name: 'framestep:engine-source',
    generateBundle() {
      const source = JSON.stringify({
        files: engineFiles(),
        licence: readFileSync('LICENSE', 'utf8'),
        versions: JSON.parse(readFileSync('package.json', 'utf8')).devDependencies,
      });
      this.emitFile({ type: 'asset', fileName: 'source.json', source });
    },
  };
}
