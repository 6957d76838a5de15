import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { clamp } from '../../../engine/api/maths.ts';
import { type Brush, type Brushes, isOneOf } from '../../../state/workshop/brushes.ts';
import { OBJECTS } from '../../../workshop/level/objects.ts';
import { useArt } from '../../stage/use-art.ts';
import { Portrait } from '../Portrait.tsx';

/** Each one's icon, as a path in a 16 px square. The things show their own pictures instead. */
const BRUSHES: Record<Brush, { about: string; icon?: string }> = {
  Solid: { about: 'A wall or a floor', icon: 'M1 1h14v14H1z' },
  'One-way': { about: 'A ledge that you can jump up through', icon: 'M1 2h14v4H1z' },
  'Slope up': { about: 'A 45° slope', icon: 'M1 15L15 1v14z' },
  'Slope down': { about: 'A 45° slope', icon: 'M1 1l14 14H1z' },
  Decoration: {
    about: 'The chosen tile, with no collision',
    icon: 'M8 1l2 5 5 2-5 2-2 5-2-5-5-2 5-2z',
  },
  'Hill up': { about: 'Click the cell where its foot starts', icon: 'M0 14C8 14 8 4 16 4v11H0z' },
  'Hill down': { about: 'Click the cell where its top starts', icon: 'M0 4C8 4 8 14 16 14v1H0z' },
  Loop: {
    about: 'Click the cell above the floor that it stands on',
    icon: 'M8 1a7 7 0 100 14A7 7 0 008 1zm0 3a4 4 0 110 8 4 4 0 010-8z',
  },
  Start: { about: 'Where the player begins' },
  Coin: { about: 'A pickup' },
  Spikes: { about: 'A hazard, which sends the player back to the start' },
  Flag: { about: 'The goal' },
  Ferry: { about: 'A platform that moves sideways', icon: 'M0 8l4-4v3h8V4l4 4-4 4V9H4v3z' },
  Lift: { about: 'A platform that moves up and down', icon: 'M8 0l4 4H9v8h3l-4 4-4-4h3V4H4z' },
};

/** The brushes that this project's code can make sense of. */
export function BrushBar({ brushes }: { brushes: Brushes }): JSX.Element {
  const { bench } = brushes;
  const art = useArt(bench.model.lab);
  const uses = (pattern: RegExp): boolean =>
    Object.values(bench.source.program.value).some((text) => pattern.test(text));
  const curves = useComputed(() => uses(/\bsense\(/)).value;
  const platforms = useComputed(() => uses(/['"]platform['"]/)).value;
  const side = art.view === 'side';
  const offered = Object.keys(BRUSHES).filter((name) => {
    if (/^(Hill|Loop)/.test(name)) return side && curves;
    if (/^(Ferry|Lift)/.test(name)) return side && platforms;
    if (name === 'Decoration') return typeof brushes.look.value === 'object';
    return side || !/^(One-way|Slope)/.test(name);
  }) as Brush[];
  const held = brushes.brush.value;
  const painting = brushes.tool.value === 'Paint' || brushes.tool.value === 'Fill';

  return (
    <fieldset class="row brush-bar" aria-label="Brushes">
      {offered.map((name) => {
        const { about, icon } = BRUSHES[name];
        const strip = art.actors[isOneOf(OBJECTS, name) ? OBJECTS[name].animation : 'idle'];
        return (
          <button
            key={name}
            type="button"
            title={about}
            aria-pressed={painting && held === name}
            onClick={() => brushes.pick(name)}
          >
            {icon ? (
              <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
                <path d={icon} />
              </svg>
            ) : (
              <Portrait strip={strip} />
            )}
            {name}
          </button>
        );
      })}
      {side && platforms && (
        <label style={{ visibility: held === 'Ferry' || held === 'Lift' ? 'visible' : 'hidden' }}>
          Travels{' '}
          <input
            type="number"
            min="1"
            max="99"
            defaultValue={brushes.trip.peek()}
            onInput={({ currentTarget }) => {
              brushes.trip.value = clamp(Math.round(currentTarget.valueAsNumber) || 1, 1, 99);
            }}
          />{' '}
          tiles
        </label>
      )}
    </fieldset>
  );
}
