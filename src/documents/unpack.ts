/** Opens whatever a teacher drops: zips, zips within those, and loose files. */

import { refuseIfOver, timeSchema } from './document.ts';
import { MAX_DROPPED_FILES, MAX_FILE_BYTES } from './limits.ts';
import { entriesOf, type FileEntry } from './zip.ts';

/** For one entry of a zip, and for what a zip inside it unpacks to. */
const MAX_ENTRY_BYTES = 500_000_000;
/** What a dropped zip may unpack to in all, beyond its own size. Only time depends on it. */
const MAX_BYTES = 2_000_000_000;
const MAX_FILES_IN_ALL = 100_000;

/** What computers add to folders by themselves. */
const CLUTTER = /(^|\/)(__MACOSX\/|\._[^/]*$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;

export interface Dropped {
  path: string;
  blob: Blob;
}

/** A file that has been found, and not yet read. */
export interface Found {
  path: string;
  /** The date that the dropped zip gives it, or gives the zip that it is in. */
  zippedAt?: number;
  /** Rejects with the reason why it cannot be read. */
  read(): Promise<Blob>;
}

export class OverLimit extends Error {}

interface Budget {
  bytes: number;
  files: number;
}

/**
 * Every file but clutter, one at a time, so that only one is in memory. A zip that is past a limit
 * costs only itself. If it is all that was dropped, this throws.
 */
export async function* unpack(
  dropped: Dropped[],
  maxInnerFiles = MAX_DROPPED_FILES,
): AsyncGenerator<Found> {
  for (const { path, blob } of dropped) {
    const found = { path: path.replaceAll('\\', '/'), read: async () => blob };
    if (CLUTTER.test(found.path)) continue;
    if (!isZip(found.path)) {
      yield found;
      continue;
    }
    const budget = { bytes: MAX_BYTES + blob.size, files: MAX_FILES_IN_ALL };
    const files = await open(found, budget, {
      bytes: budget.bytes,
      files: MAX_DROPPED_FILES,
    }).catch((error) => {
      if (!(error instanceof OverLimit) || dropped.length > 1) return [refusalOf(found, error)];
      throw new OverLimit(`${found.path}: ${error.message}`);
    });
    // A platform's zip can hold a student's own. Any zip inside that stays shut.
    const innerLimits = { bytes: MAX_ENTRY_BYTES, files: maxInnerFiles };
    for (const file of files) {
      yield* file.path !== found.path && isZip(file.path)
        ? await open(file, budget, innerLimits).catch((error) => [refusalOf(file, error)])
        : [file];
    }
  }
}

function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

function refusalOf({ path }: Found, error: unknown): Found {
  const damaged = new Error('It is not a zip that can be opened: it is empty, damaged or cut off.');
  return { path, read: () => Promise.reject(error instanceof OverLimit ? error : damaged) };
}

/** Goes by the sizes that the zip declares. `inflate` holds it to them. */
async function open(zip: Found, budget: Budget, limits: Budget): Promise<Found[]> {
  const entries: FileEntry[] = [];
  let [files, bytes] = [0, 0];
  for await (const entry of entriesOf(await zip.read())) {
    if (--budget.files < 0) throw overBudget();
    if (entry.directory) continue;
    if (++files > limits.files) {
      throw new OverLimit(`It is over the limit of ${limits.files.toLocaleString('en')} files.`);
    }
    // A file that is too large is never read, and a zip is charged when it is.
    if (entry.uncompressedSize <= MAX_FILE_BYTES && !isZip(entry.filename))
      bytes += entry.uncompressedSize;
    entries.push(entry);
  }
  if (files === 0) throw new Error('empty');
  if (bytes > limits.bytes) throw overBytes(Math.min(limits.bytes, MAX_BYTES));
  spend(budget, bytes);

  return entries
    .map((entry) => ({
      path: `${zip.path}/${entry.filename.replaceAll('\\', '/')}`,
      zippedAt: zip.zippedAt ?? dateOf(entry),
      read: () => inflate(entry, budget),
    }))
    .filter(({ path }) => !CLUTTER.test(path));
}

function dateOf({ lastModDate }: FileEntry): number | undefined {
  return timeSchema.safeParse(Number(lastModDate)).data;
}

function overBytes(limit: number): OverLimit {
  return new OverLimit(`It is over the limit of ${limit / 1e6} MB when unpacked.`);
}

function overBudget(): OverLimit {
  return new OverLimit('The zip that it is in is over the limit for one drop. Drop it by itself.');
}

function spend(budget: Budget, bytes: number): void {
  if (bytes > budget.bytes) throw overBudget();
  budget.bytes -= bytes;
}

async function inflate(entry: FileEntry, budget: Budget): Promise<Blob> {
  if (entry.uncompressedSize > MAX_ENTRY_BYTES) throw overBytes(MAX_ENTRY_BYTES);
  if (isZip(entry.filename)) spend(budget, entry.uncompressedSize);
  else refuseIfOver(entry.uncompressedSize);
  if (entry.encrypted) throw new Error('It is locked with a password.');
  const chunks: BlobPart[] = [];
  let size = 0;
  const sink = new WritableStream({
    write(chunk) {
      size += chunk.length;
      if (size > entry.uncompressedSize) throw new Error('longer than declared');
      chunks.push(chunk);
    },
  });
  await entry.getData(sink, { checkSignature: true }).catch(() => {
    throw new Error('It is damaged inside the zip.');
  });
  return new Blob(chunks);
}
