import type { JSX } from 'preact';
import type { Doubt } from '../../../classroom/doubts.ts';
import type { Choice } from '../../../documents/records.ts';
import { count } from '../../../documents/words.ts';
import type { NewChoice } from '../../../state/teacher/marker.ts';
import { Button } from '../../ui/controls.tsx';
import { useMarking } from './use-marking.ts';

const LABELS: Record<Choice['choice'], string> = {
  join: 'Join them',
  separate: 'Split them',
  use: 'Mark the other file',
  combine: 'Take both',
  dismiss: 'Leave as it is',
  remove: 'Remove',
};

/** Makes one of the teacher's choices. */
export function Choose({ label, ...choice }: NewChoice & { label?: string }): JSX.Element {
  const { marker } = useMarking();
  return <Button label={label ?? LABELS[choice.choice]} onClick={() => marker.choose(choice)} />;
}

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
              {fix && <Choose {...fix} />}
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
