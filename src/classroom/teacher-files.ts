/** Picks the teacher's own files out of a drop, so that each can go to its place. */

import { platformOf } from '../documents/platforms.ts';
import { textOf } from '../documents/text.ts';
import type { Dropped } from '../documents/unpack.ts';

/** A document gives its format near its start. */
const HEAD_BYTES = 4096;

export interface SortedDrop {
  backups: Dropped[];
  assignments: Dropped[];
  classLists: Dropped[];
  handIns: Dropped[];
}

/**
 * A student can upload any of these too, and must not change the gradebook by that. So none is taken
 * from a zip, a folder or a platform. Among loose hand-ins, a backup never is, and an assignment
 * only if there is none to mark yet.
 */
export async function sortDrop(dropped: Dropped[], hasAssignment: boolean): Promise<SortedDrop> {
  const kinds = new Map<Dropped, keyof SortedDrop>();
  for (const file of dropped) kinds.set(file, await kindOf(file));
  const amongHandIns = dropped.some(
    (file) => kinds.get(file) === 'handIns' && !/\/|\.zip$/i.test(file.path),
  );
  const sorted: SortedDrop = { backups: [], assignments: [], classLists: [], handIns: [] };
  for (const [file, kind] of kinds) {
    const doubtful = kind === 'backups' || (kind === 'assignments' && hasAssignment);
    sorted[amongHandIns && doubtful ? 'handIns' : kind].push(file);
  }
  return sorted;
}

async function kindOf({ path, blob }: Dropped): Promise<keyof SortedDrop> {
  if (path.includes('/') || /\.zip$/i.test(path) || platformOf(path, '')) return 'handIns';
  if (/\.(csv|tsv)$/i.test(path)) return 'classLists';
  // One that cannot be read is listed with its reason among the hand-ins.
  const head = await textOf(blob.slice(0, HEAD_BYTES)).catch(() => '');
  const format = /"format"\s*:\s*"framestep-(\w+)"/.exec(head)?.[1];
  return format === 'gradebook' ? 'backups' : format === 'assignment' ? 'assignments' : 'handIns';
}
