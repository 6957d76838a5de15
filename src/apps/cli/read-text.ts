import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MAX_FILE_BYTES } from '../../documents/limits.ts';
import { printable } from './printable.ts';
import { UsageError } from './usage-error.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
};

/** Reads a text file, or throws the reason why it cannot be read. */
export async function readText(path: string, limit = MAX_FILE_BYTES): Promise<string> {
  // Its WebAssembly would slow the start of commands that read no file.
  const { decode } = await import('../../documents/decode.ts');
  try {
    // `end` is inclusive, so this stops one byte past the limit.
    const bytes = await buffer(createReadStream(path, { end: limit }));
    if (bytes.length > limit) {
      const size = limit < 1e6 ? `${limit / 1e3} KB` : `${limit / 1e6} MB`;
      throw new Error(`The file is over the limit of ${size}.`);
    }
    return decode(bytes);
  } catch (error) {
    const { message, code = '' } = error as NodeJS.ErrnoException;
    throw new Error(REASONS[code] ?? message);
  }
}

/** Reads a file that the command was given. Whatever is wrong with it is a usage error. */
export async function readArgument<Data>(
  path: string,
  parse: (text: string) => Data,
): Promise<Data> {
  try {
    return parse(await readText(path));
  } catch (error) {
    throw new UsageError(printable(`${path}: ${(error as Error).message}`));
  }
}

export async function readJson(path: string): Promise<unknown> {
  const text = await readText(path);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`The file is not JSON: ${(error as Error).message}`);
  }
}
