import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { count } from '../../../../documents/words.ts';
import { outcomeOf } from '../../../../importers/errors.ts';
import { buildLevel, guessSolids, type Solidity } from '../../../../importers/index.ts';
import type { MapTask } from '../../../../state/workshop/import-task.ts';
import { smallerMask } from '../../../../workshop/art/gaps.ts';
import { maskOf, maskSetterIn } from '../../../../workshop/art/hero.ts';
import { withMap, withSolids } from '../../../../workshop/art/map-changes.ts';
import { bind, Checkbox, fieldsOf, Select } from '../../../ui/controls.tsx';
import { ArtForm, type FormProps } from '../ArtForm.tsx';
import { drawOverview } from './overview.ts';

const SOLIDITIES: Record<Solidity, string> = {
  solid: 'Solid',
  'one-way': 'One-way',
  nothing: 'Not solid',
};

/** Which of a map's levels to play, and what is solid in it. */
export function MapForm({ task, ...props }: FormProps & { task: MapTask }): JSX.Element {
  const { map, earlier, images } = task;
  const design = props.bench.design.value;
  const choose = (index: number) =>
    earlier?.index === index
      ? earlier
      : { map, index, solids: guessSolids(map.levels[index], design.view) };
  const [origin, setOrigin] = useState(() => choose(earlier?.index ?? 0));
  const shrinks = useSignal(true);
  const canvas = useRef<HTMLCanvasElement>(null);

  const { index, solids } = origin;
  const level = map.levels[index];
  const again = earlier?.index === index;
  const mask = maskOf(design.player);
  const setter = maskSetterIn(props.bench.project.files);

  const { value: plan, fault } = useMemo(
    () =>
      outcomeOf(() => {
        const first = buildLevel(level, solids, design.view, mask);
        const smaller = smallerMask(first.level, first.spawn, mask);
        const size = (shrinks.value && !setter && smaller) || mask;
        const built = size === mask ? first : buildLevel(level, solids, design.view, size);
        const next = (again ? withSolids : withMap)(design, built, size, origin);
        return { next, smaller, warning: built.warning };
      }),
    [design, origin, shrinks.value],
  );
  useEffect(() => {
    if (plan && canvas.current) drawOverview(canvas.current, plan.next, images);
  }, [plan]);

  const { 'one-way': _, ...fromAbove } = SOLIDITIES;
  const levels = map.levels.map(
    ({ name, world }, at) => [at, world ? `${world}: ${name}` : name] as const,
  );
  const solidity = fieldsOf(solids, (solids) => setOrigin({ ...origin, solids }));
  const tuning =
    level.cell.height === 16
      ? ''
      : ` Its tiles are ${level.cell.height} px, so the speeds in the code may need tuning.`;
  return (
    <ArtForm
      {...props}
      action={again ? 'Change the solids' : 'Play on this map'}
      fault={fault}
      changes={() => plan?.next ?? {}}
      done={
        again
          ? 'The solids have changed.'
          : `You are playing on ${level.name}. Add coins and a flag in Level.${tuning}`
      }
    >
      {map.levels.length > 1 && (
        <label class="row">
          <b>Level to play</b>
          <Select options={levels} value={index} onChange={(at) => setOrigin(choose(at))} />
        </label>
      )}
      <div class="art-columns">
        <figure>
          <canvas ref={canvas} role="img" aria-label={`${level.name}, with its collision`} />
          <figcaption class="muted">
            Red is solid, a yellow bar is one-way, and the white box is the start.
          </figcaption>
        </figure>
        <fieldset>
          <legend>What is solid</legend>
          <div class="art-choices">
            {level.choices.length === 0 && <p>This level has no tiles.</p>}
            {level.choices.map(({ id, label, cells, hidden }) => (
              <label key={id}>
                <span>
                  {label}{' '}
                  <small class="muted">
                    {count(cells, 'cell')}
                    {hidden && ', hidden'}
                  </small>
                </span>
                <Select
                  options={design.view === 'side' ? SOLIDITIES : fromAbove}
                  {...solidity(id)}
                />
              </label>
            ))}
          </div>
        </fieldset>
      </div>
      {plan?.warning && <p class="notice">{plan.warning}</p>}
      {plan?.smaller && (
        <p class="notice">
          At {mask.width} × {mask.height} px, the hero is too big for some of this map’s gaps.{' '}
          {setter ? (
            <>
              Make it smaller in <code>{setter}</code>, or widen the gaps in Level.
            </>
          ) : (
            <Checkbox {...bind(shrinks)}>
              Shrink its mask to {plan.smaller.width} × {plan.smaller.height} px
            </Checkbox>
          )}
        </p>
      )}
      <ul class="muted">
        {map.notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
        <li>
          {again
            ? 'Your things and pictures stay. Collision that you painted yourself is replaced.'
            : 'It replaces the level and the things in it. Undo, in Level, brings them back.'}
        </li>
      </ul>
    </ArtForm>
  );
}
