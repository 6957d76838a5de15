import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { placeOf } from '../../engine/take.ts';
import { MESSAGE_DELAY_MS } from '../../playback/edits.ts';
import type { Warning } from '../../program/outline.ts';
import type { Source } from '../../state/lab/source.ts';
import { KEEP_AS_TYPED } from '../ui/Label.tsx';
import { Prose } from '../ui/Prose.tsx';
import './warning-note.css';

/** Points at a line of the reader's that runs, but cannot do what they mean. */
export function WarningNote({ source }: { source: Source }): JSX.Element | null {
  const shown = useSignal<Warning | undefined>(undefined);
  useSignalEffect(() => {
    // A lesson's own bug is left for the reader to find, until they start to edit its file.
    const changed = source.changedFiles.value;
    const found = source.outline.value.warnings?.find(({ file }) => changed.includes(file));
    // Half of a name, such as `pass` in `passed`, can look like Python.
    const timer = setTimeout(() => (shown.value = found), found ? MESSAGE_DELAY_MS : 0);
    return () => clearTimeout(timer);
  });

  const warning = shown.value;
  if (!warning || source.problem.value) return null;
  return (
    <p class="warning-note" key={warning.message}>
      <button type="button" translate={KEEP_AS_TYPED} onClick={() => source.reveal(warning)}>
        {placeOf(warning)}
      </button>{' '}
      <Prose text={warning.message} />
    </p>
  );
}
