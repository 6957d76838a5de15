import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import type { LabModel } from '../../state/lab/lab-model.ts';
import { KEEP_AS_TYPED, Label } from '../ui/Label.tsx';
import { MoreButton } from '../ui/MoreButton.tsx';
import { ProgramDiff } from './Diff.tsx';
import type { Editor } from './monaco.ts';
import { type CursorPosition, Reader } from './Reader.tsx';
import { noteOn, Tabs } from './Tabs.tsx';
import { TextBox } from './TextBox.tsx';
import './code.css';

/** What can take the code's place for a while. */
export interface PaneView {
  /** The label of its button. */
  name: string;
  title: string;
  show(close: () => void): JSX.Element;
}

// The check keeps Monaco out of the build that renders the pages.
const loadMonaco = (): Promise<typeof import('./monaco.ts')> =>
  import.meta.env.SSR ? Promise.reject() : import('./monaco.ts');

interface Props {
  model: LabModel;
  diffFirst?: boolean;
  /** Any beside Changes. */
  views: PaneView[];
  /** Keeps all but the main buttons behind More. */
  compact?: boolean;
  /** A button that goes with the rest behind More. */
  action?: ComponentChildren;
  /** Buttons that always show. */
  children: ComponentChildren;
}

/** A lab's files: highlighted at once, and in an editor when the reader asks. */
export function CodePane({
  model,
  diffFirst,
  views,
  compact,
  action,
  children,
}: Props): JSX.Element {
  const { source } = model;
  const panelId = useId();
  const panel = useRef<HTMLDivElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>();
  const mode = useSignal<'reading' | 'loading' | 'editor' | 'text'>('reading');
  const view = useSignal<string | undefined>(diffFirst ? 'Changes' : undefined);
  const more = useSignal(!compact || !!diffFirst);
  const file = source.file.value;
  const waiting = !source.ready.value;

  function showCode(): void {
    view.value = undefined;
  }

  useEffect(() => {
    if (source.problem.peek() && !diffFirst) showCode();
  }, [source.spot.value]);
  useEffect(() => {
    if (source.pointedAt.peek()) showCode();
  }, [source.pointedAt.value]);
  useEffect(() => () => editor.current?.dispose(), []);

  async function openEditor(place?: CursorPosition): Promise<void> {
    showCode();
    if (mode.value === 'loading' || waiting) return;
    mode.value = 'loading';
    try {
      const { Editor } = await loadMonaco();
      if (mode.value !== 'loading' || !holder.current) return;
      const scrollTop = panel.current?.querySelector('.reader.is-source')?.scrollTop;
      editor.current ??= new Editor(holder.current, source);
      holder.current.inert = false;
      editor.current.open({ ...place, scrollTop });
      mode.value = 'editor';
    } catch {
      mode.value = 'text';
    }
  }

  function openTextBox(): void {
    showCode();
    mode.value = 'text';
  }

  function edit(): void {
    const editing = mode.value === 'editor';
    if (!editing && matchMedia('(pointer: coarse)').matches) openTextBox();
    else openEditor();
  }

  const changes: PaneView = {
    name: 'Changes',
    title: 'Compare with the original',
    show: () => (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
      <div class="reader diff" tabIndex={0}>
        <ProgramDiff
          before={source.lab.program}
          after={source.program.value}
          same="Nothing has changed."
        />
      </div>
    ),
  };
  const allViews = [changes, ...views];

  function cover(): JSX.Element | false {
    const shown = allViews.find(({ name }) => name === view.value);
    if (shown) return shown.show(showCode);
    if (mode.value === 'text') return <TextBox source={source} />;
    const hiddenEditor = mode.value === 'loading' && editor.current;
    return mode.value !== 'editor' && !hiddenEditor && <Reader source={source} edit={openEditor} />;
  }

  const covering = cover();
  return (
    <div class="code-pane">
      <Tabs source={source} panelId={panelId} onPick={showCode} />
      <div ref={panel} id={panelId} class="code-panel" role="tabpanel" aria-label={file}>
        <div ref={holder} class="editor" translate={KEEP_AS_TYPED} inert={covering !== false} />
        {covering}
      </div>
      <div class="code-actions">
        <button
          type="button"
          class={mode.value === 'reading' ? 'primary' : undefined}
          disabled={waiting}
          aria-busy={mode.value === 'loading'}
          onClick={edit}
        >
          Edit code
        </button>
        <span class="spacer" role="status">
          <Label text={mode.value === 'loading' ? 'Loading the editor…' : noteOn(source, file)} />
        </span>
        {children}
        {compact && <MoreButton of="code tools" open={more} />}
      </div>
      {more.value && (
        <div class="code-actions is-more">
          <button
            type="button"
            title="A simple editor, for screen readers and small screens"
            disabled={waiting}
            aria-pressed={mode.value === 'text'}
            onClick={() => (mode.value === 'text' && !view.value ? openEditor() : openTextBox())}
          >
            Plain text
          </button>
          {allViews.map(({ name, title }) => (
            <button
              key={name}
              type="button"
              title={title}
              disabled={waiting}
              aria-pressed={view.value === name}
              onClick={() => {
                view.value = view.value === name ? undefined : name;
              }}
            >
              {name}
            </button>
          ))}
          {action}
        </div>
      )}
    </div>
  );
}
