import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { ENGINES, type Engine, tuningSheet } from '../../../exporters/tuning.ts';
import type { Workbench } from '../../../state/workshop/workbench.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { ButtonGroup, bind } from '../../ui/controls.tsx';

/** The project's constants, ready to paste into another engine. */
export function TuningSheet({ bench }: { bench: Workbench }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const engine = useSignal<Engine>('GameMaker');
  const text = tuningSheet(bench.source.program.value, engine.value);
  return (
    <>
      <div class="row">
        <h2 class="spacer">Tuning sheet</h2>
        <ButtonGroup options={ENGINES} {...bind(engine)} />
        <CopyButton key={text} box={box} label="Copy sheet" />
      </div>
      <p>
        Your constants, per tick for GameMaker or per second for Godot. Each unit is read from the
        constant’s comment, such as <code>{'/** Top speed, in px a tick. */'}</code>
      </p>
      <textarea
        ref={box}
        class="tuning-sheet"
        aria-label={`Tuning sheet for ${engine.value}`}
        value={text}
        readOnly
      />
    </>
  );
}
