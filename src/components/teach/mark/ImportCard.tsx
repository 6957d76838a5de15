import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type ClassList, keptKeyOf } from '../../../classroom/class-lists.ts';
import {
  columnProblem,
  type Entry,
  gradeColumns,
  headingOf,
  importCsv,
  NEW_COLUMN,
  planImport,
  summaryOf,
  usualColumn,
} from '../../../classroom/import-file.ts';
import { labelOf } from '../../../classroom/roster.ts';
import { count } from '../../../documents/words.ts';
import { saveRecord } from '../../../state/teacher/teacher-store.ts';
import { Button, SelectField } from '../../ui/controls.tsx';
import { firstNames } from './Matches.tsx';
import { useMarking } from './use-marking.ts';

const TITLES = { canvas: 'Import into Canvas', moodle: 'Import into Moodle' };

interface Props {
  list: ClassList;
  save(csv: string): void;
}

/** The file for the teacher's platform, and what importing it will change. */
export function ImportCard(props: Props): JSX.Element {
  const { roster } = props.list;
  const { book } = useMarking();
  const [column, setColumn] = useState(usualColumn(roster, book.assignment.title));
  const columns = gradeColumns(roster).map((each) => [each, headingOf(roster, each)] as const);
  const problem =
    column === undefined
      ? 'Several columns have this assignment’s title. Choose one.'
      : columnProblem(roster, column);
  return (
    <section class="card import-card">
      <h3>{roster.platform ? TITLES[roster.platform] : 'Import into your gradebook'}</h3>
      {!roster.worksheet && columns.length > 0 && (
        <SelectField
          label="Put the grades in"
          prompt="Choose…"
          options={[[NEW_COLUMN, 'A new column'], ...columns]}
          value={column}
          onChange={setColumn}
        />
      )}
      {column === undefined || problem ? (
        <p class="notice is-bad">{problem}</p>
      ) : (
        <Preview key={column} {...props} column={column} />
      )}
    </section>
  );
}

function Preview({ list, save, column }: Props & { column: number }): JSX.Element {
  const { book } = useMarking();
  const { roster, matching } = list;
  // The records take a moment to come back, and a download must not come first.
  const ticked = useSignal<Record<string, boolean>>({});
  const [notImported, setNotImported] = useState(false);
  const whole = planImport(book, roster, matching, column);
  const keyOf = ({ student }: Entry): string => keptKeyOf(whole.heading, student);
  const isKept = (entry: Entry): boolean =>
    entry.replaces !== undefined && (ticked.value[keyOf(entry)] ?? list.kept.has(keyOf(entry)));
  const entries = whole.entries.filter((entry) => !isKept(entry));
  const plan = { ...whole, entries };
  const questions = matching.unsure.length;
  const replacing = whole.entries.filter(({ replaces }) => replaces);
  const stale = roster.worksheet && list.used && !notImported;
  const absent = matching.missing.map(({ name }) => name);

  function toggle(entry: Entry): void {
    const [id, kept] = [keyOf(entry), !isKept(entry)];
    ticked.value = { ...ticked.value, [id]: kept };
    saveRecord(book.assignment.id, { kind: 'keptGrade', item: list.id, id, kept });
  }

  function downloadFile(): void {
    save(importCsv(book, roster, plan));
    setNotImported(false);
    saveRecord(book.assignment.id, { kind: 'export', item: list.fingerprint });
  }

  return (
    <>
      <p>{summaryOf(book, plan)} No other column is changed.</p>
      {replacing.length > 0 && (
        <table class="replacements">
          <caption>
            {count(replacing.length, 'student has', 'students have')} a different grade there
          </caption>
          <thead>
            <tr>
              <th scope="col">Student</th>
              <th scope="col">Now</th>
              <th scope="col">New</th>
              <th scope="col">Replace</th>
            </tr>
          </thead>
          <tbody>
            {replacing.map((entry) => (
              <tr key={entry.student.key}>
                <th scope="row">{labelOf(entry.student)}</th>
                <td>{entry.replaces}</td>
                <td>{entry.grade}</td>
                <td>
                  <input
                    type="checkbox"
                    aria-label={`Replace the grade of ${labelOf(entry.student)}`}
                    checked={!isKept(entry)}
                    onChange={() => toggle(entry)}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {plan.leftOut.length > 0 && (
        <p class="notice">
          <b>Left out:</b>{' '}
          {plan.leftOut.map(({ student, reason }) => `${student.name} (${reason})`).join('; ')}.
        </p>
      )}
      {absent.length > 0 && (
        <p class="muted">No hand-in, so left as they are: {firstNames(absent, 30)}.</p>
      )}
      {stale && (
        <div class="notice row">
          <p class="spacer">
            You have downloaded grades for this worksheet. Once they are imported, Moodle skips any
            change to them. To send more, download a fresh worksheet from Moodle and add it above.
          </p>
          <Button label="I have not imported them" onClick={() => setNotImported(true)} />
        </div>
      )}
      <div class="row">
        <Button
          label="Download with grades"
          primary
          disabled={stale || questions > 0 || entries.length === 0}
          onClick={downloadFile}
        />
        {questions > 0 && <p>First answer the {count(questions, 'question')} above.</p>}
      </div>
    </>
  );
}
