/** The one way from a file's bytes to text: the Encoding Standard's, which honours a byte order mark. */
import { legacyHookDecode as decode } from '@exodus/bytes/encoding-browser.js';

export { decode };

export async function textOf(file: Blob): Promise<string> {
  return decode(await file.arrayBuffer());
}
