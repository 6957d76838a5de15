import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Value, Want } from '../../../documents/goal.ts';
import { MAX_LENGTH } from '../../../documents/limits.ts';
import { fieldsOf, Select } from '../../ui/controls.tsx';
import { Blank, NumberBlank } from './fields.tsx';

const RANGES = { between: 'between', min: 'at least', max: 'at most' };
type Comparison = keyof typeof RANGES | 'oneOf';

function comparisonIn({ min, max, oneOf }: Want): Comparison {
  if (oneOf) return 'oneOf';
  if ((min === undefined) === (max === undefined)) return 'between';
  return min === undefined ? 'max' : 'min';
}

function valuesIn(text: string): Value[] {
  const words = text
    .split(',')
    .map((word) => word.trim())
    .filter(Boolean);
  return words.map((word) => {
    if (word === 'true' || word === 'false') return word === 'true';
    return Number.isFinite(Number(word)) ? Number(word) : word.slice(0, MAX_LENGTH.name);
  });
}

interface Props {
  value?: Want;
  /** Whether it can be a range of numbers, a list of values, or either. */
  takes: 'range' | 'list' | 'either';
  unit?: string;
  onChange(want: Want): void;
}

/** The part of a sentence such as "between 40 and 48 px". */
export function WantBlanks({ value: want = {}, takes, unit, onChange }: Props): JSX.Element {
  // Kept apart from the want, so that emptying a blank does not take the blank away.
  const chosen = useSignal(comparisonIn(want));
  const comparison = takes === 'list' ? 'oneOf' : chosen.value;

  function compare(next: Comparison): void {
    const { min = want.max, max = want.min } = want;
    chosen.value = next;
    onChange({ between: { min, max }, min: { min }, max: { max }, oneOf: { oneOf: [] } }[next]);
  }
  const field = fieldsOf(want, onChange);

  return (
    <>
      {takes !== 'list' && (
        <Select<Comparison>
          aria-label="Comparison"
          options={takes === 'range' ? RANGES : { ...RANGES, oneOf: 'one of' }}
          value={comparison}
          onChange={compare}
        />
      )}
      {comparison === 'oneOf' ? (
        <Blank
          type="text"
          label="Values, with commas between"
          placeholder="such as run, jump"
          value={want.oneOf?.join(', ')}
          change={({ value }) => onChange({ oneOf: valuesIn(value) })}
        />
      ) : (
        <>
          {comparison !== 'max' && <NumberBlank label="Least" {...field('min')} />}
          {comparison === 'between' && <span>and</span>}
          {comparison !== 'min' && <NumberBlank label="Most" {...field('max')} />}
          {unit && <span>{unit}</span>}
        </>
      )}
    </>
  );
}
