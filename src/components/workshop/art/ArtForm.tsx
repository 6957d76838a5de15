import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Design } from '../../../documents/project.ts';
import type { Workbench } from '../../../state/workshop/workbench.ts';
import { Button, Form } from '../../ui/controls.tsx';
import { Notice } from '../../ui/Notice.tsx';

export interface FormProps {
  bench: Workbench;
  /** With what to tell the reader, if the project has changed. */
  close(done?: string): void;
}

interface Props extends FormProps {
  children: ComponentChildren;
  action: string;
  /** Why the settings cannot be used as they are. */
  fault?: string;
  changes(): Partial<Design>;
  done: string;
}

/** Settings that leave the project alone until they are applied, as one step to undo. */
export function ArtForm({ bench, close, fault, ...form }: Props): JSX.Element {
  const [refused, setRefused] = useState<string>();
  const text = fault ?? refused;

  function submit(): void {
    try {
      bench.change(form.changes(), true);
      close(form.done);
    } catch (error) {
      setRefused(`${(error as Error).message} Nothing was changed.`);
    }
  }

  return (
    <Form class="stack" onSubmit={submit} onInput={() => setRefused(undefined)}>
      {form.children}
      <div class="art-actions stack">
        <Notice message={text ? { bad: true, text } : undefined} />
        <div class="row">
          <Button label={form.action} type="submit" primary disabled={!!fault} />
          <Button label="Cancel" onClick={() => close()} />
        </div>
      </div>
    </Form>
  );
}
