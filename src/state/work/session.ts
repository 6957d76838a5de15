/** The page's one connection to saved work. */
import { signal } from '@preact/signals';
import { entrySchema, WORK_DATABASE } from '../../documents/entries.ts';
import { EntryStore, type Trouble } from '../../storage/entry-store.ts';
import { currentStudent, keepFindable, setCurrentStudent } from '../../storage/students.ts';
import { Work } from '../../storage/work.ts';
import { stayingOnSite } from './persistence.ts';

/** `framed` means that saving works, but only for this page inside the other site's. */
export const trouble = signal<Trouble | 'framed' | undefined>(undefined);

const current = signal<Work | undefined>(undefined);
let otherTabs: BroadcastChannel;

/** The work of whoever is using this computer. Reading it in a view follows a switch of student. */
export function currentWork(): Work {
  if (!current.peek()) {
    const usual = isFramed() ? 'framed' : undefined;
    trouble.value = usual;
    const store = new EntryStore(WORK_DATABASE, entrySchema, (now) => {
      trouble.value = now ?? usual;
    });
    current.value = new Work(store, currentStudent());
    otherTabs = new BroadcastChannel('framestep-student');
    // Whatever this tab shows belongs to the student who has just left. All of it is saved.
    const startAfresh = (): void => {
      // A package's student is the platform's, whatever other tabs do.
      if (import.meta.env.PACKAGED) return;
      stayingOnSite();
      location.reload();
    };
    otherTabs.onmessage = startAfresh;
    addEventListener('pageshow', ({ persisted }) => persisted && startAfresh());
  }
  return current.value as Work;
}

export async function switchTo(work: Work): Promise<void> {
  const leaving = currentWork();
  setCurrentStudent(work.student);
  await keepFindable(leaving);
  current.value = work;
  otherTabs.postMessage(null);
}

function isFramed(): boolean {
  try {
    // A platform keeps a package's progress itself, and always frames it.
    return !import.meta.env.PACKAGED && top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}
