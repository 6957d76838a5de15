import { useSignal } from '@preact/signals';
import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { clamp } from '../../engine/api/maths.ts';
import type { Source } from '../../state/lab/source.ts';
import { KEEP_AS_TYPED, Label } from '../ui/Label.tsx';

const MAX_TABS = 5;

interface Props {
  source: Source;
  panelId: string;
  onPick(): void;
}

/** Tabs for the files that matter here, and the rest on request. A dot marks a changed file. */
export function Tabs({ source, panelId, onPick }: Props): JSX.Element {
  const all = source.files.value;
  const list = useRef<HTMLDivElement>(null);
  const unfolded = useSignal(false);
  const open = source.file.value;
  const { supplied = [] } = source.lab;
  const main = all.filter((file) => !supplied.includes(file));
  const wanted = [...new Set([open, ...source.changedFiles.value, ...main])].slice(0, MAX_TABS);
  const files = unfolded.value ? all : all.filter((file) => wanted.includes(file));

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

  const others = all.length - wanted.length;
  return (
    <div class={`tab-bar ${unfolded.value ? 'is-unfolded' : ''}`}>
      <div ref={list} class="tabs" role="tablist" aria-label="Files" onKeyDown={onKeyDown}>
        {files.map((file) => (
          <button
            key={file}
            type="button"
            role="tab"
            translate={KEEP_AS_TYPED}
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
      {(others > 0 || unfolded.value) && (
        <button
          type="button"
          class="all-files"
          aria-expanded={unfolded.value}
          onClick={() => {
            unfolded.value = !unfolded.value;
          }}
        >
          <Label text={unfolded.value ? 'Fewer files' : `All ${all.length} files`} />
        </button>
      )}
    </div>
  );
}

function marksOf(source: Source, file: string): Record<string, string> {
  if (source.changedFiles.value.includes(file)) {
    return { class: 'is-changed', 'aria-description': 'Changed' };
  }
  const note = noteOn(source, file);
  return note ? { class: 'is-given', 'aria-description': note, title: note } : {};
}

export function noteOn(source: Source, file: string): string {
  if (!source.canEdit(file)) return 'Read only';
  return source.lab.supplied?.includes(file) ? 'Supplied file' : '';
}
