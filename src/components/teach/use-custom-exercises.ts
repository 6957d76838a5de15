import { ofKind } from '../../classroom/gradebook.ts';
import type { RecordOf } from '../../documents/records.ts';
import { useRecords } from './use-records.ts';

export type CustomRecord = Required<RecordOf<'exercise'>>;

/** The teacher's own exercises that are ready to set, newest first. Each owner is an exercise's id. */
export function useCustomExercises(): CustomRecord[] | undefined {
  const records = useRecords(undefined, ['exercise']);
  return (
    records &&
    ofKind('exercise', records)
      .filter((record): record is CustomRecord => record.own !== undefined)
      .sort((a, b) => b.at - a.at)
  );
}
