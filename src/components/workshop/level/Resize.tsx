import type { JSX } from 'preact';
import { areaOf } from '../../../engine/grid.ts';
import type { Brushes } from '../../../state/workshop/brushes.ts';
import { resized } from '../../../workshop/level/ground.ts';
import { keptInside } from '../../../workshop/level/objects.ts';
import { Button, Form, Select } from '../../ui/controls.tsx';

/** Grows or cuts the level at any of its edges. */
export function Resize({ brushes, close }: { brushes: Brushes; close(): void }): JSX.Element {
  const { bench } = brushes;
  const design = bench.design.value;
  const area = areaOf(design.level);

  function submit(fields: Record<string, string>): void {
    const [columns, rows] = [Number(fields.Columns), Number(fields.Rows)];
    const left = area.left + (fields['Columns edge'] === 'left' ? area.columns - columns : 0);
    const top = area.top + (fields['Rows edge'] === 'top' ? area.rows - rows : 0);
    brushes.refusal.value = undefined;
    brushes.attempt(() => {
      const changes = resized(design, { left, top, columns, rows });
      bench.change({ ...changes, ...keptInside({ ...design, ...changes }) }, true);
      close();
    });
  }

  const side = (name: string, size: number, edges: string[]): JSX.Element => (
    <span>
      <label>
        {name} <input type="number" name={name} required min="2" max="20000" defaultValue={size} />
      </label>{' '}
      <Select
        name={`${name} edge`}
        aria-label={`Where ${name.toLowerCase()} are added or cut`}
        options={edges.map((edge) => [edge, `at the ${edge}`] as const)}
      />
    </span>
  );

  return (
    <Form class="row" onSubmit={submit}>
      {side('Columns', area.columns, ['right', 'left'])}
      {side('Rows', area.rows, design.view === 'side' ? ['top', 'bottom'] : ['bottom', 'top'])}
      <Button label="Apply" type="submit" primary />
    </Form>
  );
}
