import type { JSX } from 'preact';
import { count } from '../../../documents/words.ts';
import { addClassList } from '../../../state/teacher/class-list.ts';
import { removeClassList } from '../../../state/teacher/teacher-store.ts';
import { reloadPage } from '../../../state/work/persistence.ts';
import { Button, FileButton, Select } from '../../ui/controls.tsx';
import { Notice, useAttempt } from '../../ui/Notice.tsx';
import { Matches } from './Matches.tsx';
import type { ShownList } from './use-marking.ts';
import { useMarking } from './use-marking.ts';
import './class-list.css';

/** Takes class lists, and shows how one of them is matched to the hand-ins. */
export function RosterCard(): JSX.Element {
  const { book, list } = useMarking();
  const owner = book.assignment.id;
  const [message, attempt] = useAttempt();
  const open = ([file]: File[]): unknown => attempt(() => addClassList(owner, file), file.name);

  async function remove({ id, name }: ShownList): Promise<void> {
    if (!confirm(`Remove ${name}, and the matches that you made on it? The hand-ins stay.`)) return;
    await removeClassList(owner, id);
    reloadPage();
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
        <FileButton label={list ? 'Add another list' : 'Add a class list'} onFiles={open} />
        {list && <Button label="Remove this list" onClick={() => remove(list)} />}
      </div>
      <Notice message={message.value} />
      {list && <Matches key={list.id} list={list} />}
    </section>
  );
}

function ListName({ list }: { list: ShownList }): JSX.Element {
  if (list.all.length === 1) return <b>{list.name}</b>;
  return <Select aria-label="Class list" options={list.all} value={list.id} onChange={list.show} />;
}
