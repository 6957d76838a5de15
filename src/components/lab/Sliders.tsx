import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { formatValue } from '../../narration/format.ts';
import type { Tunable } from '../../program/outline.ts';
import type { LabModel } from '../../state/lab/lab-model.ts';
import { IconButton } from '../ui/Icon.tsx';
import { KEEP_AS_TYPED } from '../ui/Label.tsx';

/** Those in the open file, and those that the lab always shows. */
export function tunablesOf({ source, lab }: LabModel, figure: boolean): Tunable[] {
  const openFile = figure ? undefined : source.file.value;
  const all = source.outline.value.tunables.filter(({ file }) => source.canEdit(file));
  const named = lab.sliders.flatMap((wanted) => all.filter(({ name }) => name === wanted));
  return [...new Set([...named, ...all.filter(({ file }) => file === openFile)])];
}

export function Sliders({ model, figure }: { model: LabModel; figure: boolean }): JSX.Element {
  const originals = model.source.originalOutline.value.tunables;
  const tunables = tunablesOf(model, figure);
  return (
    <div class="sliders" translate={KEEP_AS_TYPED}>
      {tunables.map((tunable) => (
        <Slider
          key={`${tunable.file} ${tunable.name}`}
          model={model}
          tunable={tunable}
          original={
            originals.find(({ file, name }) => file === tunable.file && name === tunable.name)
              ?.expression
          }
        />
      ))}
    </div>
  );
}

interface SliderProps {
  model: LabModel;
  tunable: Tunable;
  /** The lesson's own text for the value. */
  original: string | undefined;
}

function Slider({ model, tunable, original }: SliderProps): JSX.Element {
  const id = useId();
  const { source, playback } = model;
  const { name, doc, value, min, max, step, expression } = tunable;
  const shown = Number.isFinite(value) ? formatValue(value) : '?';

  const write = (text: string): void => source.tune([[tunable, text]]);
  const setDragging = (dragging: boolean) => (): void => {
    playback.edits.dragging = dragging;
  };

  return (
    <div class="slider" title={doc}>
      <label for={id}>{name}</label>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        step={step}
        value={Number.isFinite(value) ? value : min}
        aria-valuetext={shown}
        aria-description={doc}
        onInput={({ currentTarget }) => write(currentTarget.value)}
        onPointerDown={setDragging(true)}
        onPointerUp={setDragging(false)}
        onPointerCancel={setDragging(false)}
      />
      <span class="amount">{shown}</span>
      {original !== undefined && original !== expression && (
        <IconButton
          icon="undo"
          label={`Back to ${original}`}
          onClick={() => {
            write(original);
            // The button is about to go, and would take the focus with it.
            document.getElementById(id)?.focus();
          }}
        />
      )}
    </div>
  );
}
