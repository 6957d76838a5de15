import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { detect } from 'chardetng-wasm/dist/chardetng_wasm.js';

/** Text from a file in whatever encoding a spreadsheet chose, read as Firefox would read it. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, detect(bytes));
}
