import { printable } from './printable.ts';

/** Wrong usage or an unreadable file. The command exits with status 2. */
export class UsageError extends Error {
  constructor(lines: string | string[]) {
    super([lines].flat().map(printable).join('\n'));
  }
}
