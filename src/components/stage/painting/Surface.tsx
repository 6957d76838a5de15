import { useSignal } from '@preact/signals';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { cellOf } from '../../../engine/api/level.ts';
import type { Cell } from '../../../engine/geometry.ts';
import type { LabModel } from '../../../state/lab/lab-model.ts';
import type { Painter } from '../../../state/lab/painter.ts';
import './painting.css';

type SurfaceEvent = TargetedPointerEvent<HTMLElement>;

/** Lies over the stage while a brush is held, and turns presses and drags into strokes. */
export function Surface({ model, painter }: { model: LabModel; painter: Painter }): JSX.Element {
  const { level, stage } = model.lab;
  const pointedAt = useSignal<Cell | undefined>(undefined);
  /** Where each mouse or finger that is down last painted. */
  const strokes = useRef(new Map<number, Cell>()).current;

  function cellAt({ currentTarget, clientX, clientY }: SurfaceEvent): Cell {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const { camera } = model.frame.peek();
    const scale = stage.width / width;
    return {
      column: cellOf(level, camera.left + (clientX - left) * scale) - level.left,
      row: cellOf(level, camera.top + (clientY - top) * scale) - level.top,
    };
  }

  function onPointerMove(event: SurfaceEvent): void {
    const cell = cellAt(event);
    pointedAt.value = painter.reaches(cell) ? cell : undefined;
    const last = strokes.get(event.pointerId);
    if (!last) return;
    painter.stroke(last, cell);
    strokes.set(event.pointerId, cell);
  }

  function onPointerDown(event: SurfaceEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    strokes.set(event.pointerId, cellAt(event));
    onPointerMove(event);
  }

  function outline({ column, row }: Cell): JSX.Element {
    const { camera } = model.frame.value;
    const share = (pixels: number): string => `${(100 * pixels) / stage.width}cqw`;
    const style = {
      left: share((level.left + column) * level.tileSize - camera.left),
      top: share((level.top + row) * level.tileSize - camera.top),
      width: share(level.tileSize),
    };
    return <i style={style} />;
  }

  return (
    <div
      class="paint-surface"
      hidden={!painter.brush.value}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={({ pointerId }) => strokes.delete(pointerId)}
      onPointerLeave={() => {
        pointedAt.value = undefined;
      }}
    >
      {pointedAt.value && outline(pointedAt.value)}
    </div>
  );
}
