import { detect } from 'chardetng-wasm/dist/chardetng_wasm.js';
import { decode as decodeAs } from './text.ts';

/**
 * For a file that a spreadsheet or a text editor saved, in an encoding of its own choice. Firefox's
 * detector reads only a few MB a second, so maps and Framestep's own files do without it.
 */
export function decode(bytes: Uint8Array): string {
  return decodeAs(bytes, detect(bytes));
}
