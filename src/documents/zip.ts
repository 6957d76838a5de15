/** Reads and writes zips. Nothing else imports the zip library. */
import {
  BlobReader,
  BlobWriter,
  configure,
  type Entry,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';

export type { FileEntry } from '@zip.js/zip.js/lib/zip-core-native.js';

// A browser inflates all of a chunk before any can be counted, and a byte can become a thousand.
configure({ useWebWorkers: false, chunkSize: 32_768 });

export function entriesOf(zip: Blob): AsyncIterable<Entry> {
  const reader = new ZipReader(new BlobReader(zip), { filenameValidation: 'tolerant' });
  return reader.getEntriesGenerator();
}

/** `files` are by path. */
export async function zipOf(files: Map<string, Blob>): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter('application/zip'), { dataDescriptor: false });
  for (const [path, blob] of files) await zip.add(path, new BlobReader(blob));
  return zip.close();
}
