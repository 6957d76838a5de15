import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Brushes, GROUNDS, isOneOf, TOOLS, type Tool } from '../../../state/workshop/brushes.ts';
import type { Workbench } from '../../../state/workshop/workbench.ts';
import { startsOnSpikes } from '../../../workshop/level/objects.ts';
import { Notice } from '../../ui/Notice.tsx';
import { BrushBar } from './BrushBar.tsx';
import { MapView } from './MapView.tsx';
import { Resize } from './Resize.tsx';
import { TilePicker } from './TilePicker.tsx';
import './level.css';

const ZOOMS = { '25%': 0.25, '50%': 0.5, '100%': 1, '150%': 1.5, '200%': 2, '300%': 3 };
const ABOUT: Record<Tool, string> = {
  Paint: 'Click or drag to paint',
  Fill: 'Paint a whole area at once',
  Erase: 'Take away tiles and things. A right click does this with any tool.',
  Scroll: 'Drag to look round the level',
};
const ON_SPIKES = {
  bad: true,
  text: 'The start touches spikes, so the player may never get away. Erase them, or move the start.',
};

/** Edits the level while the game runs. */
export function LevelEditor({ bench }: { bench: Workbench }): JSX.Element {
  const brushes = useMemo(() => new Brushes(bench), [bench]);
  const { level, skin } = bench.design.value;
  const picked = useSignal<number | undefined>(undefined);
  const resizing = useSignal(false);
  const collision = useSignal(false);
  const zoom = picked.value ?? (level.tileSize <= 8 ? 3 : level.tileSize <= 16 ? 1.5 : 1);

  function onKeyDown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const typing = event.target instanceof HTMLInputElement;
    if (typing || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) bench.redo();
    else bench.undo();
  }

  function hold(tool: Tool): void {
    brushes.tool.value = tool;
    if (tool === 'Fill' && !isOneOf(GROUNDS, brushes.brush.value)) brushes.brush.value = 'Solid';
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears shortcuts from the controls inside
    <div class="level-editor" onKeyDown={onKeyDown}>
      <div class="row">
        <fieldset class="row" aria-label="Tools">
          {TOOLS.map((tool) => (
            <button
              key={tool}
              type="button"
              title={ABOUT[tool]}
              aria-pressed={brushes.tool.value === tool}
              onClick={() => hold(tool)}
            >
              {tool}
            </button>
          ))}
        </fieldset>
        <span class="spacer" />
        <button
          type="button"
          title="Ctrl+Z"
          disabled={bench.past.value.length === 0}
          onClick={() => bench.undo()}
        >
          Undo
        </button>
        <button
          type="button"
          title="Ctrl+Y"
          disabled={bench.future.value.length === 0}
          onClick={() => bench.redo()}
        >
          Redo
        </button>
        <button
          type="button"
          aria-pressed={resizing.value}
          onClick={() => {
            resizing.value = !resizing.value;
          }}
        >
          Resize
        </button>
        <select
          aria-label="Zoom"
          value={zoom}
          onChange={({ currentTarget }) => {
            picked.value = Number(currentTarget.value);
          }}
        >
          {Object.entries(ZOOMS)
            .filter(([, each]) => each * level.tileSize >= 8 || each >= 1)
            .map(([label, each]) => (
              <option key={label} value={each}>
                {label}
              </option>
            ))}
        </select>
      </div>
      {resizing.value ? (
        <Resize
          bench={bench}
          brushes={brushes}
          close={() => {
            resizing.value = false;
          }}
        />
      ) : (
        <BrushBar bench={bench} brushes={brushes} />
      )}
      <Notice message={brushes.refusal.value} />
      <div class="level-body">
        <MapView bench={bench} brushes={brushes} zoom={zoom} collision={collision.value} />
        {skin.scenery && (
          <TilePicker
            key={skin.scenery.tileSets}
            skin={skin}
            scenery={skin.scenery}
            brushes={brushes}
            collision={collision}
          />
        )}
      </div>
      <Notice message={startsOnSpikes(bench.design.value) ? ON_SPIKES : undefined} />
    </div>
  );
}
