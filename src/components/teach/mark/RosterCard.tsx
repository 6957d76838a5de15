import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { count } from '../../../documents/words.ts';
import { type Message, refusal } from '../../../state/message.ts';
import { addClassList } from '../../../state/teacher/class-list.ts';
import { removeClassList } from '../../../state/teacher/teacher-store.ts';
import { stayingOnSite } from '../../../state/work/persistence.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Matches } from './Matches.tsx';
import type { ShownList } from './use-class-list.ts';
import './class-list.css';

/** Takes class lists, and shows how one of them is matched to the hand-ins. */
export function RosterCard({
  owner,
  list,
}: {
  owner: string;
  list: ShownList | undefined;
}): JSX.Element {
  const message = useSignal<Message | undefined>(undefined);

  async function open([file]: File[]): Promise<void> {
    try {
      await addClassList(owner, file);
      message.value = undefined;
    } catch (error) {
      message.value = refusal(file.name, error);
    }
  }

  async function remove({ id, name }: ShownList): Promise<void> {
    if (!confirm(`Remove ${name}, and the matches that you made on it? The hand-ins stay.`)) return;
    await removeClassList(owner, id);
    stayingOnSite();
    location.reload();
  }

  return (
    <section class="card">
      <div class="row">
        <p class="spacer">
          {list ? (
            <>
              <ListName list={list} /> lists {count(list.roster.students.length, 'student')}.
              Matched to a hand-in: {list.matching.matched.size}.
            </>
          ) : (
            'Add a class list, your Canvas gradebook export or your Moodle grading worksheet, as CSV.'
          )}
        </p>
        <FileButton onFiles={open}>{list ? 'Add another list' : 'Add a class list'}</FileButton>
        {list && (
          <button type="button" onClick={() => remove(list)}>
            Remove this list
          </button>
        )}
      </div>
      <Notice message={message.value} />
      {list && <Matches key={list.id} owner={owner} list={list} />}
    </section>
  );
}

function ListName({ list }: { list: ShownList }): JSX.Element {
  if (list.all.length === 1) return <b>{list.name}</b>;
  return (
    <select
      aria-label="Class list"
      value={list.id}
      onChange={({ currentTarget }) => list.show(currentTarget.value)}
    >
      {list.all.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
