/**
 * A file that is nearly another is stored as `NAME.diff`: its source, and the lines to replace.
 * docs/writing-a-lesson.md has the format. This imports nothing, so that plain Node can use it.
 */
const SUFFIX = '.diff';
const HEADER = /^--- (\S+)\s*$/;

/** Whole lines to find, and the lines that take their place. */
interface Replacement {
  /** Where it starts in its file, from 1. */
  line: number;
  before: string[];
  after: string[];
}

/**
 * Gives the files in path order, with each `.diff` turned into the file that it stands for.
 * It makes them all, used or not, so that any bad one fails the build.
 */
export function applyReplacements(stored: Record<string, string>): Record<string, string> {
  function textOf(path: string, waiting: string[]): string {
    const name = path + SUFFIX;
    if (!(name in stored)) return stored[path];
    if (path in stored) throw new Error(`${name}: ${path} also exists. Delete one of them.`);
    if (waiting.includes(path)) throw new Error(`${name}: Its sources lead back to itself.`);

    const source = HEADER.exec(linesOf(stored[name].trim())[0])?.[1];
    if (!source) throw new Error(`${name}:1: Name the source, as in "--- labs/dash/update.ts".`);
    if (!(source in stored || source + SUFFIX in stored)) {
      throw new Error(`${name}:1: There is no file ${source}.`);
    }
    const extension = source.slice(source.lastIndexOf('.'));
    if (!path.endsWith(extension)) {
      throw new Error(`${name}: Its name must end with ${extension}${SUFFIX}.`);
    }

    return replaceIn(source, textOf(source, [...waiting, path]), name, stored[name]);
  }

  const paths = Object.keys(stored).map((name) =>
    name.endsWith(SUFFIX) ? name.slice(0, -SUFFIX.length) : name,
  );
  return Object.fromEntries(paths.sort().map((path) => [path, textOf(path, [])]));
}

/** Applies one diff to the text of its source. The two names are for errors. */
export function replaceIn(source: string, text: string, name: string, diff: string): string {
  const lines = linesOf(text);
  for (const { line, before, after } of parse(name, diff)) {
    const starts = [...lines.keys()].filter((start) =>
      before.every((text, offset) => lines[start + offset] === text),
    );
    if (starts.length !== 1) {
      const problem =
        starts.length === 0
          ? `are not in ${source}. Copy them again, with their indentation.`
          : `are in ${source} ${starts.length} times. Add a line from above or below them.`;
      throw new Error(`${name}:${line}: These lines ${problem}\n${before.join('\n')}`);
    }
    lines.splice(starts[0], before.length, ...after);
  }
  return lines.join('\n');
}

function parse(name: string, diff: string): Replacement[] {
  const rows = linesOf(diff.trim());
  const replacements: Replacement[] = [];
  rows.forEach((row, index) => {
    const line = index + 1;
    if (index === 0 && HEADER.test(row)) return;
    if (row.startsWith('@@')) {
      replacements.push({ line, before: [], after: [] });
      return;
    }
    if (row === '' && rows[index + 1].startsWith('@@')) return;
    // Editors trim spaces, so any other empty row is an empty line that stays.
    const mark = row[0] ?? ' ';
    const current = replacements.at(-1);
    if (!current) throw new Error(`${name}:${line}: Start each replacement with a line "@@".`);
    if (!'-+ '.includes(mark)) {
      throw new Error(`${name}:${line}: Start this line with "-", "+" or a space.`);
    }
    if (mark !== '+') current.before.push(row.slice(1));
    if (mark !== '-') current.after.push(row.slice(1));
  });

  const unplaced = replacements.find(({ before }) => before.length === 0);
  if (unplaced) {
    throw new Error(`${name}:${unplaced.line}: Add a line of the source, to show where this goes.`);
  }
  return replacements;
}

function linesOf(text: string): string[] {
  return text.split(/\r?\n/);
}
