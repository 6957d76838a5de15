import type { JSX } from 'preact';
import type { Doubt } from '../../../classroom/doubts.ts';
import type { Choice } from '../../../documents/records.ts';
import { count } from '../../../documents/words.ts';
import { Button } from '../../ui/controls.tsx';
import { Choose } from './Change.tsx';

const FIXES: Partial<Record<Choice['choice'], string>> = {
  join: 'Join them',
  separate: 'Split them',
  use: 'Mark the other file',
  combine: 'Take both',
};

interface Props {
  doubts: Doubt[];
  /** Shows the files of the student who has this hand-in. */
  openFiles?(handIn: string): void;
}

/** What could make a grade wrong, each with the ways to settle it. */
export function Doubts({ doubts, openFiles }: Props): JSX.Element | null {
  if (doubts.length === 0) return null;
  return (
    <details class="notice doubts print:hidden" open>
      <summary>{count(doubts.length, 'thing')} to check</summary>
      <ul>
        {doubts.map(({ key, text, rows: [{ handIn }], fix, holdsGrade }) => (
          <li key={key} class="row">
            <p class="spacer">
              {text} {holdsGrade && <b>Their grade is not exported until you choose.</b>}
            </p>
            <div class="row">
              {fix && <Choose label={FIXES[fix.choice]} {...fix} />}
              {!fix && openFiles && (
                <Button label="See the files" onClick={() => openFiles(handIn.id)} />
              )}
              <Choose choice="dismiss" item={handIn.id} doubt={key} />
            </div>
          </li>
        ))}
      </ul>
    </details>
  );
}
