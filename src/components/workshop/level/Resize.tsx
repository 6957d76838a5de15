import type { JSX, TargetedSubmitEvent } from 'preact';
import { areaOf } from '../../../engine/grid.ts';
import type { Brushes } from '../../../state/workshop/brushes.ts';
import type { Workbench } from '../../../state/workshop/workbench.ts';
import { resized } from '../../../workshop/level/ground.ts';
import { keptInside } from '../../../workshop/level/objects.ts';

interface Props {
  bench: Workbench;
  brushes: Brushes;
  close(): void;
}

/** Grows or cuts the level at any of its edges. */
export function Resize({ bench, brushes, close }: Props): JSX.Element {
  const design = bench.design.value;
  const area = areaOf(design.level);

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [columns, rows] = [Number(form.get('Columns')), Number(form.get('Rows'))];
    const left = area.left + (form.get('Columns edge') === 'left' ? area.columns - columns : 0);
    const top = area.top + (form.get('Rows edge') === 'top' ? area.rows - rows : 0);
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
      <select name={`${name} edge`} aria-label={`Where ${name.toLowerCase()} are added or cut`}>
        {edges.map((edge) => (
          <option key={edge} value={edge}>
            at the {edge}
          </option>
        ))}
      </select>
    </span>
  );

  return (
    <form class="row" onSubmit={submit}>
      {side('Columns', area.columns, ['right', 'left'])}
      {side('Rows', area.rows, design.view === 'side' ? ['top', 'bottom'] : ['bottom', 'top'])}
      <button type="submit" class="primary">
        Apply
      </button>
    </form>
  );
}
