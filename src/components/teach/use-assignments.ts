import { ofKind } from '../../classroom/gradebook.ts';
import type { RecordOf } from '../../documents/records.ts';
import { useRecords } from './use-records.ts';

/** The assignments made or opened on this computer, newest first. */
export function useAssignments(): RecordOf<'assignment'>[] | undefined {
  const records = useRecords(undefined, ['assignment']);
  return records && ofKind('assignment', records).sort((a, b) => b.at - a.at);
}
