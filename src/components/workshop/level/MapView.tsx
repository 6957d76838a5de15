import { useSignal } from '@preact/signals';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Design } from '../../../documents/project.ts';
import type { Box, Point } from '../../../engine/api/actor.ts';
import { cellOf, levelBox } from '../../../engine/api/level.ts';
import type { Cell } from '../../../engine/geometry.ts';
import { cellIn } from '../../../engine/grid.ts';
import type { LabModel } from '../../../state/lab/lab-model.ts';
import { type Brushes, GROUNDS } from '../../../state/workshop/brushes.ts';
import { cellOfActor, nearestIn, objectsIn } from '../../../workshop/level/objects.ts';
import { MapCanvas } from './MapCanvas.tsx';

const STEPS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The whole level in a scrolling box. It turns a mouse, a finger or keys into strokes. */
export function MapView({ brushes, zoom }: { brushes: Brushes; zoom: number }): JSX.Element {
  const { bench } = brushes;
  const scroller = useRef<HTMLDivElement>(null);
  const design = bench.design.value;
  const { level } = design;
  const [{ lab }, collision] = [bench.model, brushes.collision.value];
  const box = levelBox(level);
  const camera = useSignal<Box>({ ...box, width: 0, height: 0 });
  const cursor = useSignal(cellOfActor(level, design.player));
  const size = level.tileSize * zoom;

  function measure(): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller.current as HTMLElement;
    if (clientWidth === 0) return;
    const [x, y] = [Math.floor(scrollLeft / zoom), Math.floor(scrollTop / zoom)];
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.ceil(side / zoom) + 1);
    camera.value = { left: box.left + x, top: box.top + y, width, height };
  }

  function centreOn({ column, row }: Cell): void {
    const { clientWidth, clientHeight } = scroller.current as HTMLElement;
    scroller.current?.scrollTo(
      (column - level.left + 0.5) * size - clientWidth / 2,
      (row - level.top + 0.5) * size - clientHeight / 2,
    );
  }

  useLayoutEffect(() => centreOn(cursor.value), [zoom]);
  // An imported map moves the start to somewhere that may be far out of sight.
  useLayoutEffect(() => {
    if (!scroller.current?.matches(':focus')) cursor.value = cellOfActor(level, design.player);
  }, [design.player]);
  useEffect(() => {
    let shown = false;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (!shown) centreOn(cursor.peek());
      shown = contentRect.width > 0;
      measure();
    });
    observer.observe(scroller.current as HTMLElement);
    return () => observer.disconnect();
  }, [zoom, box.left, box.top, level.tileSize]);

  function pointAt({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>): Cell {
    const { left, top } = currentTarget.getBoundingClientRect();
    const cell = {
      column: cellOf(level, box.left + (clientX - left) / zoom),
      row: cellOf(level, box.top + (clientY - top) / zoom),
    };
    if (cell.column !== cursor.value.column || cell.row !== cursor.value.row) cursor.value = cell;
    return cell;
  }

  function onPointerDown(event: TargetedPointerEvent<HTMLElement>): void {
    if (!event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    scroller.current?.focus({ preventScroll: true });
    if (event.button === 2) brushes.begin(pointAt(event), 'Erase');
    else if (event.button === 0 && brushes.tool.value !== 'Scroll') brushes.begin(pointAt(event));
  }

  function onPointerMove(event: TargetedPointerEvent<HTMLElement>): void {
    if (!event.isPrimary) return;
    const drags = event.buttons === 4 || (event.buttons === 1 && brushes.tool.value === 'Scroll');
    if (drags && event.pointerType !== 'touch')
      scroller.current?.scrollBy(-event.movementX, -event.movementY);
    else brushes.reach(pointAt(event));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const erases = event.key === 'Delete' || event.key === 'Backspace';
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!step && !erases && event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    if (step) {
      const from = cursor.value;
      const reach = event.shiftKey ? 8 : 1;
      const to = { column: from.column + step[0] * reach, row: from.row + step[1] * reach };
      cursor.value = nearestIn(level, to);
      brushes.reach(cursor.value);
      requestAnimationFrame(() =>
        scroller.current
          ?.querySelector('.map-cursor')
          ?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
      );
    } else if (!event.repeat && (erases || brushes.tool.value !== 'Scroll')) {
      brushes.begin(cursor.value, erases ? 'Erase' : undefined);
    }
  }

  const place: Place = ({ x, y }) => ({
    left: (x - box.left) * zoom,
    top: (y - box.top) * zoom,
  });
  const { column, row } = cursor.value;
  return (
    <div class="map">
      <div
        ref={scroller}
        class="map-scroller"
        role="application"
        aria-label="Level map. Arrow keys move, Space paints and Delete erases. Hold either while moving to draw a line."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map takes keys, so it needs focus
        tabIndex={0}
        onScroll={measure}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => STEPS[key] || key === 'Shift' || brushes.end()}
        onBlur={() => brushes.end()}
      >
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the box round it takes the keys */}
        <div
          class={`map-sheet is-${brushes.tool.value.toLowerCase()}`}
          style={{ width: box.width * zoom, height: box.height * zoom }}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onLostPointerCapture={() => brushes.end()}
          onContextMenu={(event) => event.preventDefault()}
        >
          <div style={place({ x: camera.value.left, y: camera.value.top })}>
            <MapCanvas lab={lab} camera={camera.value} zoom={zoom} collision={collision} />
          </div>
          <PlayerMark model={bench.model} place={place} />
          <i
            class="map-cursor"
            style={{
              ...place({ x: column * level.tileSize, y: row * level.tileSize }),
              width: size,
              height: size,
            }}
          />
        </div>
      </div>
      <p class="map-status">
        <span role="status">{describe(design, cursor.value)}</span>
        <span>Arrows move · Space paints · Delete erases</span>
      </p>
    </div>
  );
}

type Place = (at: Point) => { left: number; top: number };

/** Where the player has got to in the running game. */
function PlayerMark({ model, place }: { model: LabModel; place: Place }): JSX.Element {
  const { left, top } = place(model.frame.value.player);
  return <i class="map-player" style={{ translate: `${left}px ${top}px` }} />;
}

function describe(design: Design, cell: Cell): string {
  const tile = cellIn(design.level, cell.column, cell.row);
  const start = cellOfActor(design.level, design.player);
  const contents = [
    Object.entries(GROUNDS).find(([, each]) => each === tile)?.[0],
    start.column === cell.column && start.row === cell.row && 'start',
    ...objectsIn(design, cell).map(({ animation }) => animation),
  ].filter(Boolean);
  return `Column ${cell.column}, row ${cell.row}: ${contents.join(', ').toLowerCase() || 'empty'}`;
}
