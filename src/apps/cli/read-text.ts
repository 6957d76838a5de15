import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { refuseIfOver } from '../../documents/document.ts';
import { MAX_FILE_BYTES } from '../../documents/limits.ts';
import { UsageError } from './usage-error.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
};

/** Reads a file that the command was given. Whatever is wrong with it is a usage error. */
export async function readArgument<Data>(
  path: string,
  parse: (text: string) => Data,
  { limit = MAX_FILE_BYTES, multilineErrors = false } = {},
): Promise<Data> {
  // Its WebAssembly would slow the start of commands that read no file.
  const { decode } = await import('../../documents/decode.ts');
  try {
    // `end` is inclusive, so this stops one byte past the limit.
    const bytes = await buffer(createReadStream(path, { end: limit }));
    refuseIfOver(bytes.length, limit, 'The file');
    return parse(decode(bytes));
  } catch (error) {
    const { message, code = '' } = error as NodeJS.ErrnoException;
    const text = `${path}: ${REASONS[code] ?? message}`;
    throw new UsageError(multilineErrors ? text.split('\n') : text);
  }
}
