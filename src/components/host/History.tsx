import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { timeOf } from '../../documents/entry.ts';
import { showTime } from '../../documents/words.ts';
import type { Source } from '../../state/lab/source.ts';
import type { Version } from '../../storage/code-history.ts';
import type { PaneView } from '../editor/CodePane.tsx';
import { ProgramDiff } from '../editor/Diff.tsx';

/** Earlier versions of the code, each shown as the change that going back to it would make. */
function History({ source, close }: { source: Source; close(): void }): JSX.Element {
  const versions = useSignal<Version[] | undefined>(undefined);
  const picked = useSignal(0);

  useEffect(() => {
    source.codeHistory?.versions().then((all) => {
      versions.value = all.reverse().slice(1);
    });
  }, [source]);

  if (!versions.value) return <div class="reader" />;
  const version = versions.value[picked.value];
  if (!version) {
    return (
      <div class="reader">
        <p class="note">
          No earlier versions yet. Your code is saved as you type. A version is kept for each minute
          of work, and before any large deletion or reset.
        </p>
      </div>
    );
  }

  const program = source.programFrom(version.files);
  return (
    <div class="reader diff">
      <div class="row history-bar">
        <select
          aria-label="Earlier version"
          onChange={({ currentTarget }) => {
            picked.value = currentTarget.selectedIndex;
          }}
        >
          {versions.value.map((each, index) => (
            <option key={each.id}>
              {index + 1} back: {showTime(timeOf(each))}
            </option>
          ))}
        </select>
        <button
          type="button"
          class="primary"
          onClick={() => {
            source.jumpTo(program);
            close();
          }}
        >
          Go back to this
        </button>
      </div>
      <ProgramDiff
        before={source.program.value}
        after={program}
        same="This is the same as your code now."
      />
    </div>
  );
}

export function historyView(source: Source): PaneView {
  return {
    name: 'History',
    title: 'Go back to an earlier version',
    show: (close) => <History source={source} close={close} />,
  };
}
