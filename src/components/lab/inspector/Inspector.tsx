import { type Signal, useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatValue } from '../../../narration/format.ts';
import { numberIn, valueIn } from '../../../narration/values.ts';
import type { LabModel } from '../../../state/lab/lab-model.ts';
import { KEEP_AS_TYPED } from '../../ui/Label.tsx';
import { Diagram } from './Diagram.tsx';
import { Graph } from './Graph.tsx';
import './inspector.css';

/** Nobody could pick from a longer menu. */
const MAX_FIELDS = 200;

interface Props {
  model: LabModel;
  figure: boolean;
  /** Whether to offer the fields that the lab does not name. */
  all: boolean;
}

/** Live values, beside the state diagram or a graph of whichever value the reader picks. */
export function Inspector({ model, figure, all }: Props): JSX.Element {
  const { instrument, inspect } = model.lab;
  const roomy = !figure || instrument !== undefined;
  const usual = instrument === 'diagram' || !roomy ? undefined : inspect[0];
  const graphed = useSignal(usual);
  const fields = useSignal(inspect);

  function pick(name: string): void {
    graphed.value = graphed.value === name ? usual : name;
  }

  return (
    <div class={`inspector ${roomy ? 'is-roomy' : ''}`} translate={KEEP_AS_TYPED}>
      <div class="values">
        <Values model={model} fields={fields} graphed={graphed} pick={roomy ? pick : undefined} />
        {all && !figure && <MoreFields model={model} fields={fields} />}
      </div>
      {graphed.value ? <Graph model={model} name={graphed.value} /> : null}
      {!graphed.value && instrument === 'diagram' && <Diagram model={model} />}
    </div>
  );
}

interface ValuesProps {
  model: LabModel;
  fields: Signal<string[]>;
  graphed: Signal<string | undefined>;
  pick?: (name: string) => void;
}

function Values({ model, fields, graphed, pick }: ValuesProps): JSX.Element {
  // Tick 0 comes before any code has run. Borrowing tick 1's names keeps the rows still.
  const frame = model.reading.value;
  const { watches } = (frame.tick === 0 ? model.playback.timeline.at(1) : frame).trace;
  const names = new Set([...watches.map(({ name }) => name), ...fields.value]);
  return (
    <>
      {[...names].map((name) => {
        const value = valueIn(frame, name);
        const canGraph = pick && numberIn(frame, name) !== null;
        return (
          <button
            key={name}
            type="button"
            class="value"
            title={canGraph ? `Graph ${name}` : undefined}
            disabled={!canGraph}
            aria-pressed={graphed.value === name}
            onClick={() => pick?.(name)}
          >
            <span>{name}</span> <b>{value === undefined ? '–' : formatValue(value)}</b>
          </button>
        );
      })}
    </>
  );
}

function MoreFields({ model, fields }: Pick<ValuesProps, 'model' | 'fields'>): JSX.Element {
  const all = useComputed(() =>
    Object.keys(model.reading.value.player).slice(0, MAX_FIELDS).join('\n'),
  ).value.split('\n', MAX_FIELDS);
  return (
    <select
      aria-label="Show another field"
      value=""
      onChange={({ currentTarget }) => {
        fields.value = [...fields.value, currentTarget.value];
      }}
    >
      <option value="">more…</option>
      {all
        .filter((name) => !fields.value.includes(name))
        .map((name) => (
          <option key={name}>{name}</option>
        ))}
    </select>
  );
}
