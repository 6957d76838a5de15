import type { Lab } from '../../documents/lab.ts';
import { MAX_SOURCE_FILES } from '../../documents/limits.ts';
import { ENTRY, type Program } from '../../engine/take.ts';
import { importsFile, renameImports } from '../../program/queries.ts';
import { readOutline } from '../../program/read-outline.ts';
import { specifierOf } from '../../program/specifiers.ts';
import { Source } from '../lab/source.ts';

/** A project's code. It has no original to fall back on, and its files come and go. */
export class ProjectSource extends Source {
  constructor(lab: Lab) {
    super({ ...lab, outline: readOutline(lab.program, lab) });
  }

  override toSave(): Program {
    return this.program.peek();
  }

  override programFrom(saved: Program): Program {
    return saved;
  }

  addFile(typed: string): void {
    const program = this.program.peek();
    if (Object.keys(program).length >= MAX_SOURCE_FILES) {
      throw new Error(`A project holds at most ${MAX_SOURCE_FILES} files.`);
    }
    const name = this.freeName(typed);
    const text = `// Export a function here, and import it from '${specifierOf(name)}'.\n`;
    this.jumpTo({ ...program, [name]: text });
    this.file.value = name;
  }

  /** The other files' imports follow it. */
  renameFile(old: string, typed: string): void {
    const name = this.freeName(typed, old);
    const files = Object.entries(this.program.peek()).map(([file, text]) => [
      file === old ? name : file,
      renameImports(text, old, name),
    ]);
    this.jumpTo(Object.fromEntries(files));
    this.file.value = name;
  }

  deleteFile(name: string): void {
    const { [name]: _, ...others } = this.program.peek();
    this.jumpTo(others);
  }

  importersOf(name: string): string[] {
    const program = this.program.peek();
    return Object.keys(program).filter((file) => importsFile(program[file], name));
  }

  /** Names that differ only in case would be one file once exported to Windows or a Mac. */
  private freeName(typed: string, current?: string): string {
    const name = `${typed
      .trim()
      .replace(/\.[jt]s$/i, '')
      .replace(/\s+/g, '-')}.ts`;
    if (!/^[A-Za-z][\w-]{0,39}\.ts$/.test(name)) {
      throw new Error('Start with a letter, and use up to 40 letters, digits, `-` or `_`.');
    }
    const clash = [ENTRY, ...this.files.peek()].find(
      (file) => file !== current && file.toLowerCase() === name.toLowerCase(),
    );
    if (clash) throw new Error(`There is already a \`${clash}\`.`);
    return name;
  }
}
