import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { ClassList } from '../../../classroom/class-lists.ts';
import type { Row } from '../../../classroom/gradebook.ts';
import { labelOf, type RosterRow } from '../../../classroom/roster.ts';
import { nameOf } from '../../../classroom/students.ts';
import { count } from '../../../documents/words.ts';
import { saveRecord } from '../../../state/teacher/teacher-store.ts';

const NOBODY = 'nobody';

interface Props {
  owner: string;
  list: ClassList;
}

/** Saves who a hand-in is from: a student's key, null for nobody, or undefined to undo. */
function decide({ owner, list }: Props, row: Row, key: string | null | undefined): void {
  const rejected = key === null ? list.matching.suggest(row).map((each) => each.key) : undefined;
  saveRecord(owner, { kind: 'match', item: row.handIn.id, id: list.id, row: key, rejected });
}

/** The open questions and the teacher's answers, and then on request every other hand-in. */
export function Matches(props: Props): JSX.Element {
  const { matched, unsure, unlisted, decided } = props.list.matching;
  const showAll = useSignal(false);
  const others = unlisted.filter((row) => !decided.has(row));
  const automatic = [...matched.keys()].filter((row) => !decided.has(row));
  // One order, so that a row stays where it is, with the focus, when it is answered.
  const shown = [...unsure.map(({ row }) => row), ...decided];
  if (showAll.value) shown.push(...others, ...automatic);
  shown.sort(
    (a, b) => a.name.localeCompare(b.name, 'en') || a.handIn.id.localeCompare(b.handIn.id, 'en'),
  );
  return (
    <>
      {props.list.roster.worksheet?.groups && (
        <p>
          This assignment is handed in by groups. A hand-in’s grade goes to one student, so give it
          to the rest of the group in Moodle.
        </p>
      )}
      <div class="row">
        <p class="spacer muted">
          {others.length > 0 &&
            `${count(others.length, 'hand-in matches', 'hand-ins match')} nobody on this list, and may be from another class: ${firstNames(others.map(nameOf))}.`}
        </p>
        {unsure.length > 1 && (
          <button
            type="button"
            onClick={() => {
              for (const { row } of unsure) decide(props, row, null);
            }}
          >
            Answer “Nobody” to every question
          </button>
        )}
        <button
          type="button"
          aria-expanded={showAll.value}
          onClick={() => {
            showAll.value = !showAll.value;
          }}
        >
          Change matches
        </button>
      </div>
      {shown.length > 0 && (
        <div class="matches">
          {shown.map((row) => (
            <Match key={row.handIn.id} {...props} row={row} />
          ))}
        </div>
      )}
    </>
  );
}

/** A few names, and how many more there are. */
export function firstNames(names: string[], max = 5): string {
  const more = names.length - max;
  return `${names.slice(0, max).join('; ')}${more > 0 ? `; and ${more} more` : ''}`;
}

function Match({ row, ...props }: Props & { row: Row }): JSX.Element {
  const { roster, matching } = props.list;
  const id = useId();
  const question = matching.unsure.find((each) => each.row === row);
  const current = matching.matched.get(row);
  const likely = new Set(question?.likely);
  const options = (students: RosterRow[]): JSX.Element[] =>
    students.map((student) => (
      <option key={student.key} value={student.key}>
        {labelOf(student)}
      </option>
    ));
  const shared = (other: { row: Row; likely: RosterRow[] }): boolean =>
    other.row !== row && other.likely[0] === question?.likely[0];
  const doubled =
    question?.likely[0] &&
    (matching.unsure.some(shared) || [...matching.matched.values()].includes(question.likely[0]));

  return (
    <div class={`match ${question ? 'notice' : ''}`}>
      <label for={id}>
        Who on the list is <b>{nameOf(row)}</b>?{' '}
        <small class="muted">
          {row.id} {row.handIn.file}
        </small>
        {doubled && (
          <small>
            Another hand-in may also be from {question.likely[0].name}. Join the two, or choose the
            one that counts.
          </small>
        )}
      </label>
      <select
        id={id}
        value={question ? '' : (current?.key ?? NOBODY)}
        onChange={({ currentTarget: { value } }) =>
          decide(props, row, value === NOBODY ? null : value)
        }
      >
        {question && (
          <option value="" disabled>
            Choose…
          </option>
        )}
        {options([...likely])}
        <option value={NOBODY}>Nobody on this list</option>
        {options(roster.students.filter((student) => !likely.has(student)))}
      </select>
      {matching.decided.has(row) && (
        <button
          type="button"
          aria-label={`Undo the match for ${nameOf(row)}`}
          onClick={() => decide(props, row, undefined)}
        >
          Undo
        </button>
      )}
    </div>
  );
}
