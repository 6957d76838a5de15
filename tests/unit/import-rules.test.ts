/** dependency-cruiser cannot read .astro files, so this holds them to its rules. */
import { globSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import config from '../../.dependency-cruiser.js';

const matches = (patterns, path) => [patterns].flat().some((each) => new RegExp(each).test(path));
const applies = ({ path = '', pathNot = [] }, file) =>
  matches(path, file) && !matches(pathNot, file);
const RULES = config.forbidden.filter(
  ({ to }) => (to.path || to.pathNot) && !to.dependencyTypesNot,
);

function brokenBy(file, source) {
  // A quotation mark in the page's text would hide the imports of a script that follows it.
  const parts = source.split(/^---$|<\/?script>/m);
  return parts
    .flatMap((part) => ts.preProcessFile(part).importedFiles)
    .map(({ fileName }) => (fileName[0] === '.' ? posix.join(file, '..', fileName) : fileName))
    .flatMap((target) =>
      RULES.filter(({ from, to }) => applies(from, file) && applies(to, target)).map(
        ({ name }) => `${file} imports ${target}: ${name}`,
      ),
    );
}

test('every .astro file keeps the import rules', () => {
  const files = globSync('src/**/*.astro').map((file) => file.replaceAll('\\', '/'));
  expect(files.length).toBeGreaterThan(20);
  expect(files.flatMap((file) => brokenBy(file, readFileSync(file, 'utf8')))).toEqual([]);
});

test('an import from a higher layer is caught, in the front matter or in a script', () => {
  const source = `---\nimport A from '../site/A.astro';\n---\n<p>It's</p>\n<script>import 'pixi.js';</script>`;
  expect(brokenBy('src/components/ui/B.astro', source)).toEqual([
    expect.stringContaining('components-ui-imports'),
    expect.stringContaining('pixi-stays-in-render'),
  ]);
});
