/** Which assignment, if any, a lesson's page is open inside. */
import type { Assignment } from '../../documents/assignment.ts';
import type { Work } from '../../storage/work.ts';
import { pageUrl } from '../site/urls.ts';

/** `elsewhere`: the page was reached from an assignment that is not saved in this browser. */
export type Inside = Assignment | 'elsewhere' | undefined;

export function assignmentUrl(id: string): string {
  return `${pageUrl('assignment')}?id=${id}`;
}

let entering: Promise<{ id: string; saved: boolean } | undefined> | undefined;

/** Follows the address's `?assignment=` once, so that the student can still leave it afterwards. */
async function enter(work: Work): Promise<{ id: string; saved: boolean } | undefined> {
  const address = new URL(location.href);
  const id = address.searchParams.get('assignment');
  if (!id) return undefined;
  const saved = (await work.assignments()).some((each) => each.id === id);
  if (saved) {
    await work.setWorking({ id }, true);
    address.searchParams.delete('assignment');
    history.replaceState(history.state, '', address);
  }
  return { id, saved };
}

export function hasTask({ exercises }: Assignment, exercise: string): boolean {
  return exercises.some(({ id }) => id === exercise);
}

/** The open assignment that has the first of these exercises, or else any of them. */
export async function assignmentFor(work: Work, exercises: string[]): Promise<Inside> {
  entering ??= enter(work);
  const from = await entering;
  if (from && !from.saved) return 'elsewhere';
  const open = (await work.workingOn()).sort(
    (a, b) => Number(b.id === from?.id) - Number(a.id === from?.id),
  );
  return exercises.map((id) => open.find((each) => hasTask(each, id))).find(Boolean);
}
