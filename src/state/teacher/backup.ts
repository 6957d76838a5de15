/** The gradebook's backup file, and whether the teacher's decisions are in one. */

import { signal } from '@preact/signals';
import { ofKind } from '../../classroom/gradebook.ts';
import { readRoster } from '../../classroom/roster.ts';
import { headerOf, readDocument, refuseIfOver } from '../../documents/document.ts';
import { MAX_BACKUP_BYTES } from '../../documents/limits.ts';
import { backupSchema, type TeacherRecord } from '../../documents/records.ts';
import { textOf } from '../../documents/text.ts';
import { count } from '../../documents/words.ts';
import { localSettings } from '../../storage/local-settings.ts';
import { download } from '../site/download.ts';
import { readRecords, saveRecord } from './teacher-store.ts';

/** What dropping the same files again would not bring back. */
export const DECISIONS: TeacherRecord['kind'][] = ['remark', 'choice', 'match', 'keptGrade'];
const SETTING = 'framestep-teacher.backed-up';
const stored = localSettings.get(SETTING);

/** The counts of the decisions that are in a backup. */
const backedUp = signal(new Set<number>(Array.isArray(stored) ? stored : []));

function noteBackedUp(records: TeacherRecord[], before: Iterable<number> = []): void {
  const counts = records.filter(({ kind }) => DECISIONS.includes(kind)).map(({ at }) => at);
  backedUp.value = new Set([...before, ...counts]);
  localSettings.set(SETTING, [...backedUp.value]);
}

export function isBackedUp({ at }: TeacherRecord): boolean {
  return backedUp.value.has(at);
}

export async function backUp(): Promise<void> {
  const records = await readRecords();
  const backup = { ...headerOf('framestep-gradebook'), records };
  download('gradebook.framestep-gradebook.json', JSON.stringify(backup));
  noteBackedUp(records);
}

/** Says what it restored, or throws the reason why it restored nothing. */
export async function restore(file: Blob): Promise<string> {
  refuseIfOver(file.size, MAX_BACKUP_BYTES);
  const { records } = readDocument(await textOf(file), 'framestep-gradebook', backupSchema);
  for (const { csv } of ofKind('roster', records)) readRoster(csv);
  noteBackedUp(records, backedUp.value);
  for (const record of records) await saveRecord(record.owner, record);
  const assignments = count(ofKind('assignment', records).length, 'assignment');
  return `Restored ${assignments}. Anything newer on this computer was kept.`;
}
