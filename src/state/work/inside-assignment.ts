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

/** The address keeps its `?assignment=`, so that a reload stays inside the same one. */
async function enter(work: Work): Promise<{ id: string; saved: boolean } | undefined> {
  const id = new URLSearchParams(location.search).get('assignment');
  if (!id) return undefined;
  const saved = (await work.assignments()).some((each) => each.id === id);
  if (saved) await work.setWorking({ id }, true);
  return { id, saved };
}

export function leaveAssignment(work: Work, assignment: Assignment): Promise<void> {
  history.replaceState(history.state, '', location.pathname + location.hash);
  return work.setWorking(assignment, false);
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
