import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_IMAGE_SIDE } from '../../../documents/limits.ts';

interface Props {
  label: string;
  value: number;
  min?: number;
  max?: number;
  step?: 1 | 'any';
  set(value: number): void;
}

/** Passes on only what is in range, and leaves a half-typed number alone. */
export function NumberField({ label, value, set, ...range }: Props): JSX.Element {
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
          if (currentTarget.validity.valid) set(currentTarget.valueAsNumber);
        }}
      />
    </label>
  );
}
