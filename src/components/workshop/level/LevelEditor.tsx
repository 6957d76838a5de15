import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Brushes, GROUNDS, isOneOf, TOOLS, type Tool } from '../../../state/workshop/brushes.ts';
import type { Workbench } from '../../../state/workshop/workbench.ts';
import { startsOnSpikes } from '../../../workshop/level/objects.ts';
import { Button, ButtonGroup, Select, Toggle } from '../../ui/controls.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { BrushBar } from './BrushBar.tsx';
import { MapView } from './MapView.tsx';
import { Resize } from './Resize.tsx';
import { TilePicker } from './TilePicker.tsx';
import './level.css';

const ZOOMS = [0.25, 0.5, 1, 1.5, 2, 3];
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
  const { level } = bench.design.value;
  const { scenery } = bench.design.value.skin;
  const [picked, setZoom] = useState<number>();
  const [resizing, setResizing] = useState(false);

  const zoom = picked ?? (level.tileSize <= 8 ? 3 : level.tileSize <= 16 ? 1.5 : 1);

  const zooms = ZOOMS.filter((each) => each * level.tileSize >= 8 || each >= 1).map(
    (each) => [each, `${100 * each}%`] as const,
  );
  const [noUndo, noRedo] = [bench.past, bench.future].map(({ value }) => value.length === 0);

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
    <div class="level-editor stack" onKeyDown={onKeyDown}>
      <div class="row">
        <fieldset class="row" aria-label="Tools">
          <ButtonGroup options={TOOLS} titles={ABOUT} value={brushes.tool.value} onChange={hold} />
        </fieldset>
        <span class="spacer" />
        <Button label="Undo" title="Ctrl+Z" disabled={noUndo} onClick={() => bench.undo()} />
        <Button label="Redo" title="Ctrl+Y" disabled={noRedo} onClick={() => bench.redo()} />
        <Toggle label="Resize" value={resizing} onChange={setResizing} />
        <Select aria-label="Zoom" options={zooms} value={zoom} onChange={setZoom} />
      </div>
      {resizing ? (
        <Resize brushes={brushes} close={() => setResizing(false)} />
      ) : (
        <BrushBar brushes={brushes} />
      )}
      <Notice message={brushes.refusal.value} />
      <div class="level-body">
        <MapView brushes={brushes} zoom={zoom} />
        {scenery && <TilePicker key={scenery.tileSets} scenery={scenery} brushes={brushes} />}
      </div>
      <Notice message={startsOnSpikes(bench.design.value) ? ON_SPIKES : undefined} />
    </div>
  );
}
