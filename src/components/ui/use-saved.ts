import { useEffect, useState } from 'preact/hooks';
import { watchWork } from '../../state/work/watch.ts';
import type { Work } from '../../storage/work.ts';

/** Something read from the current student's work, kept fresh. It is undefined at first. */
export function useSaved<Value>(
  read: (work: Work) => Promise<Value>,
  options?: { code: boolean },
): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => watchWork(read, setValue, options), []);
  return value;
}
