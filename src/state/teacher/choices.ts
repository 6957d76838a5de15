import { signal } from '@preact/signals';
import { newId } from '../../documents/entry.ts';
import type { Choice } from '../../documents/records.ts';
import { saveRecord } from './teacher-store.ts';

export type NewChoice = Pick<Choice, 'choice' | 'item' | 'others' | 'doubt'>;

/** Saves and undoes the teacher's choices about one assignment's hand-ins. */
export class Choices {
  /** The id of the last one that was made on this visit. */
  readonly last = signal<string | undefined>(undefined);
  private readonly owner: string;
  private readonly onChange: () => void;

  /** A change can leave other answers to mark, which is for `onChange` to do. */
  constructor(owner: string, onChange: () => void) {
    this.owner = owner;
    this.onChange = onChange;
  }

  async make(choice: NewChoice): Promise<void> {
    const id = newId();
    this.last.value = id;
    await saveRecord(this.owner, { kind: 'choice', id, ...choice });
    this.onChange();
  }

  async undo({ item, id, choice }: Choice): Promise<void> {
    await saveRecord(this.owner, { kind: 'choice', item, id, choice, undone: true });
    this.onChange();
  }
}
