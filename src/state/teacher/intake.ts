import { signal } from '@preact/signals';
import { ofKind } from '../../classroom/gradebook.ts';
import { sortDrop } from '../../classroom/teacher-files.ts';
import { type Assignment, assignmentSchema } from '../../documents/assignment.ts';
import { readDocument, readFile } from '../../documents/document.ts';
import { unpackLink } from '../../documents/links.ts';
import type { Dropped } from '../../documents/unpack.ts';
import { type Message, refusal } from '../message.ts';
import { loadExercises } from '../site/load-exercises.ts';
import { restore } from './backup.ts';
import { addClassList } from './class-list.ts';
import { readRecords, saveRecord } from './teacher-store.ts';

/** Sends whatever the Mark page is given to its place. */
export class Intake {
  /** The id of the assignment that was chosen or opened on this visit. */
  readonly picked = signal<string | undefined>(undefined);
  /** The form that opens an assignment is showing. */
  readonly adding = signal(false);
  /** Files that wait for an assignment to be open. */
  readonly waiting = signal<{ classLists: Dropped[]; handIns: Dropped[] } | undefined>(undefined);
  /** All that came of the last link or files. */
  readonly message = signal<Message | undefined>(undefined);

  pick(id: string): void {
    this.picked.value = id;
    history.replaceState(null, '', `?id=${id}`);
  }

  async addLink(link: string): Promise<void> {
    this.message.value = undefined;
    await this.attempt('That link', async () => {
      const text = await unpackLink(link.slice(link.indexOf('#')));
      return this.open(readDocument(text, 'framestep-assignment', assignmentSchema));
    });
  }

  async addFiles(dropped: Dropped[], hasAssignment: boolean): Promise<void> {
    this.message.value = undefined;
    const { backups, assignments, classLists, handIns } = await sortDrop(dropped, hasAssignment);
    for (const { path, blob } of backups) await this.attempt(path, () => restore(blob));
    for (const file of assignments) await this.addAssignment(file);
    if (classLists.length + handIns.length === 0) return;
    const before = this.waiting.value;
    this.waiting.value = {
      classLists: [...(before?.classLists ?? []), ...classLists],
      handIns: [...(before?.handIns ?? []), ...handIns],
    };
  }

  addFile(assignment: File): Promise<void> {
    this.message.value = undefined;
    return this.addAssignment({ path: assignment.name, blob: assignment });
  }

  private addAssignment({ path, blob }: Dropped): Promise<void> {
    return this.attempt(path, async () =>
      this.open(await readFile(blob, 'framestep-assignment', assignmentSchema)),
    );
  }

  /** Gives the files that were waiting to the assignment that is now open. */
  async deliver(owner: string, takeHandIns: (handIns: Dropped[]) => void): Promise<void> {
    const { classLists = [], handIns = [] } = this.waiting.value ?? {};
    this.waiting.value = undefined;
    if (handIns.length > 0) takeHandIns(handIns);
    for (const { path, blob } of classLists) {
      await this.attempt(path, async () => {
        await addClassList(owner, new File([blob], path));
        return `Added ${path} as a class list.`;
      });
    }
  }

  private async open(details: Assignment): Promise<undefined> {
    await loadExercises(details);
    // The copy that is here stands, whatever a link or file of the same id says.
    if (ofKind('assignment', await readRecords(details.id, ['assignment'])).length === 0)
      await saveRecord(details.id, { kind: 'assignment', details });
    this.pick(details.id);
    this.adding.value = false;
  }

  private async attempt(what: string, job: () => Promise<string | undefined>): Promise<void> {
    const next: Message | undefined = await job().then(
      (text) => (text ? { text } : undefined),
      (error) => refusal(what, error),
    );
    const last = this.message.value;
    if (!next) return;
    this.message.value = last
      ? { text: `${last.text} ${next.text}`, bad: last.bad || next.bad }
      : next;
  }
}
