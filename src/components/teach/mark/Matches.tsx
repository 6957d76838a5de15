import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { ClassList } from '../../../classroom/class-lists.ts';
import type { Row } from '../../../classroom/gradebook.ts';
import { labelOf, type RosterRow } from '../../../classroom/roster.ts';
import { nameOf } from '../../../classroom/students.ts';
import { count } from '../../../documents/words.ts';
import { saveRecord } from '../../../state/teacher/teacher-store.ts';
import { Button, type Option, Select } from '../../ui/controls.tsx';
import { useMarking } from './use-marking.ts';

const NOBODY = 'nobody';

type Decide = (row: Row, key: string | null | undefined) => void;

/** The open questions and the teacher's answers, and then on request every other hand-in. */
export function Matches({ list }: { list: ClassList }): JSX.Element {
  const owner = useMarking().book.assignment.id;
  const { matched, unsure, unlisted, decided, suggest } = list.matching;
  const [showAll, setShowAll] = useState(false);

  /** Saves who a hand-in is from: a student's key, null for nobody, or undefined to undo. */
  const decide: Decide = (row, key) => {
    const rejected = key === null ? suggest(row).map((each) => each.key) : undefined;
    saveRecord(owner, { kind: 'match', item: row.handIn.id, id: list.id, row: key, rejected });
  };

  const others = unlisted.filter((row) => !decided.has(row));
  const automatic = [...matched.keys()].filter((row) => !decided.has(row));
  // One order, so that a row stays where it is, with the focus, when it is answered.
  const shown = [...unsure.map(({ row }) => row), ...decided];
  if (showAll) shown.push(...others, ...automatic);
  shown.sort(
    (a, b) => a.name.localeCompare(b.name, 'en') || a.handIn.id.localeCompare(b.handIn.id, 'en'),
  );
  return (
    <>
      {list.roster.worksheet?.groups && (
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
          <Button
            label="Answer “Nobody” to every question"
            onClick={() => unsure.map(({ row }) => decide(row, null))}
          />
        )}
        <Button
          label="Change matches"
          aria-expanded={showAll}
          onClick={() => setShowAll(!showAll)}
        />
      </div>
      {shown.length > 0 && (
        <div class="matches">
          {shown.map((row) => (
            <Match key={row.handIn.id} list={list} row={row} decide={decide} />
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

function Match({ list, row, decide }: { list: ClassList; row: Row; decide: Decide }): JSX.Element {
  const { roster, matching } = list;
  const id = useId();
  const question = matching.unsure.find((each) => each.row === row);
  const current = matching.matched.get(row);
  const likely = new Set(question?.likely);
  const optionOf = (student: RosterRow): Option<string> => [student.key, labelOf(student)];
  const others = roster.students.filter((student) => !likely.has(student)).map(optionOf);
  const shared = (other: { row: Row; likely: RosterRow[] }): boolean =>
    other.row !== row && other.likely[0] === question?.likely[0];
  const doubled =
    question?.likely[0] &&
    (matching.unsure.some(shared) || [...matching.matched.values()].includes(question.likely[0]));

  return (
    <div class={`match row ${question ? 'notice' : ''}`}>
      <label for={id}>
        Who on the list is <b>{nameOf(row)}</b>?{' '}
        <small class="muted sl-block">
          {row.id} {row.handIn.file}
        </small>
        {doubled && (
          <small class="sl-block">
            Another hand-in may also be from {question.likely[0].name}. Join the two, or choose the
            one that counts.
          </small>
        )}
      </label>
      <Select
        id={id}
        prompt="Choose…"
        options={[...[...likely].map(optionOf), [NOBODY, 'Nobody on this list'], ...others]}
        value={question ? undefined : (current?.key ?? NOBODY)}
        onChange={(key) => decide(row, key === NOBODY ? null : key)}
      />
      {matching.decided.has(row) && (
        <Button
          label="Undo"
          aria-label={`Undo the match for ${nameOf(row)}`}
          onClick={() => decide(row, undefined)}
        />
      )}
    </div>
  );
}
