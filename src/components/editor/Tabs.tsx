import { useSignal } from '@preact/signals';
import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { clamp } from '../../engine/api/maths.ts';
import type { Source } from '../../state/lab/source.ts';

const FIT_IN_A_ROW = 7;

interface Props {
  source: Source;
  panelId: string;
  onPick(): void;
}

/** One tab for each file. A dot marks those that the reader has changed. */
export function Tabs({ source, panelId, onPick }: Props): JSX.Element {
  const files = source.files.value;
  const list = useRef<HTMLDivElement>(null);
  const unfolded = useSignal(false);
  const open = source.file.value;

  function pick(file: string): void {
    source.file.value = file;
    onPick();
  }

  function onKeyDown({ key, currentTarget }: TargetedKeyboardEvent<HTMLElement>): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const index = (files.indexOf(open) + step + files.length) % files.length;
    pick(files[index]);
    (currentTarget.children[index] as HTMLElement).focus();
  }

  // An error's link can open a file whose tab is out of sight.
  useEffect(() => {
    const row = list.current as HTMLElement;
    const { offsetLeft, offsetWidth } = row.children[files.indexOf(open)] as HTMLElement;
    row.scrollLeft = clamp(row.scrollLeft, offsetLeft + offsetWidth - row.clientWidth, offsetLeft);
  }, [open, unfolded.value]);

  return (
    <div class={`tab-bar ${unfolded.value ? 'is-unfolded' : ''}`}>
      <div ref={list} class="tabs" role="tablist" aria-label="Files" onKeyDown={onKeyDown}>
        {files.map((file) => (
          <button
            key={file}
            type="button"
            role="tab"
            {...marksOf(source, file)}
            aria-selected={file === open}
            aria-controls={panelId}
            tabIndex={file === open ? 0 : -1}
            onClick={() => pick(file)}
          >
            {file}
          </button>
        ))}
      </div>
      {files.length > FIT_IN_A_ROW && (
        <button
          type="button"
          aria-expanded={unfolded.value}
          onClick={() => {
            unfolded.value = !unfolded.value;
          }}
        >
          {unfolded.value ? 'Fewer' : `All ${files.length}`}
        </button>
      )}
    </div>
  );
}

function marksOf(source: Source, file: string): Record<string, string> {
  if (source.changedFiles.value.includes(file)) {
    return { class: 'is-changed', 'aria-description': 'Changed' };
  }
  return source.canEdit(file) ? {} : { class: 'is-given', 'aria-description': 'Read only' };
}
