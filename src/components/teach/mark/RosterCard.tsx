import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Row } from '../../../classroom/gradebook.ts';
import type { RosterRow } from '../../../classroom/roster.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { type Message, Notice, refusal } from '../../ui/Notice.tsx';
import { count } from '../../ui/words.ts';
import { keep } from '../desk.ts';
import { addClassList, type ClassList } from './class-list.ts';
import { nameOf } from './Grid.tsx';

/** Takes the class list, and asks about each student who cannot be found on it for certain. */
export function RosterCard({
  owner,
  list,
}: {
  owner: string;
  list: ClassList | undefined;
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

  const { unsure = [], decided = [], matched, missing = [] } = list?.matching ?? {};
  return (
    <section class="card">
      <div class="row">
        <p class="spacer">
          {list ? (
            <>
              <b>{list.name}</b> lists {count(list.roster.students.length, 'student')}. Matched to a
              hand-in: {matched?.size}.
            </>
          ) : (
            'Add a class list, or your Canvas or Moodle gradebook export, as CSV.'
          )}
        </p>
        <FileButton onFiles={open}>
          {list ? 'Replace the class list' : 'Add a class list'}
        </FileButton>
      </div>
      <Notice message={message.value} />
      {unsure.map(({ row, likely }) => (
        <Question
          key={row.handIn.id}
          owner={owner}
          row={row}
          options={[...new Set([...likely, ...missing])]}
        />
      ))}
      {[...decided].map((row) => {
        const current = matched?.get(row);
        return (
          <Question
            key={row.handIn.id}
            owner={owner}
            row={row}
            options={[...(current ? [current] : []), ...missing]}
            answer={current?.key ?? NOBODY}
          />
        );
      })}
    </section>
  );
}

const NOBODY = 'nobody';

interface QuestionProps {
  owner: string;
  row: Row;
  /** The likeliest first. */
  options: RosterRow[];
  answer?: string;
}

function Question({ owner, row, options, answer = '' }: QuestionProps): JSX.Element {
  return (
    <label class={`row ${answer ? '' : 'notice'}`}>
      <span class="spacer">
        Who on the list is <b>{nameOf(row)}</b>?{' '}
        <small class="muted">
          {row.id} {row.handIn.file}
        </small>
      </span>
      <select
        value={answer}
        onChange={({ currentTarget: { value } }) =>
          keep(owner, { kind: 'match', item: row.handIn.id, row: value === NOBODY ? null : value })
        }
      >
        <option value="" disabled>
          Choose…
        </option>
        {options.map(({ key, name, ids }) => (
          <option key={key} value={key}>
            {ids.length > 0 ? `${name} (${ids[0]})` : name}
          </option>
        ))}
        <option value={NOBODY}>Nobody on this list</option>
      </select>
    </label>
  );
}
