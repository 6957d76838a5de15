import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_IMAGE_SIDE } from '../../../documents/limits.ts';
import type { Bound } from '../../ui/controls.tsx';

interface Props extends Bound<number> {
  label: string;
  min?: number;
  max?: number;
  step?: 1 | 'any';
}

/** Passes on only what is in range, and leaves a half-typed number alone. */
export function NumberField({ label, value, onChange, ...range }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current && input.current.valueAsNumber !== value) {
      input.current.valueAsNumber = Number(value.toFixed(2));
    }
  }, [value]);

  return (
    <label class="field">
      {label}
      <input
        ref={input}
        type="number"
        required
        min={-MAX_IMAGE_SIDE}
        max={MAX_IMAGE_SIDE}
        {...range}
        onInput={({ currentTarget }) => {
          if (currentTarget.validity.valid) onChange(currentTarget.valueAsNumber);
        }}
      />
    </label>
  );
}
