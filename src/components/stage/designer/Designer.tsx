import type { JSX } from 'preact';
import { clamp } from '../../../engine/api/maths.ts';
import { INK } from '../../../render/colours.ts';
import type { LabModel } from '../../../state/lab/lab-model.ts';
import { readDesign, shapeJump, shapeTap } from '../../../workshop/designer/design.ts';
import { type Flight, fly, type Numbers } from '../../../workshop/designer/flight.ts';
import { Handle } from './Handle.tsx';
import './designer.css';

/** The smallest jump on offer, in pixels and ticks. */
const LOWEST = 16;
const SHORTEST = 12;
/** Handles stay this far inside the stage, which leaves room for a wall and a label. */
const MARGIN = 40;

/** Float error is rounded off first, so that 58.749999… shows as 58.75 would. */
const tenths = (value: number): number => Math.round(10 * Number(value.toFixed(6))) / 10;

/** Draws the jump that the constants describe, with handles that rewrite them. */
export function Designer({ model }: { model: LabModel }): JSX.Element | null {
  const { lab, source } = model;
  const design = readDesign(source.outline.value.tunables);
  if (!source.ready.value) return null;
  if (typeof design === 'string') return <p class="badge designer-note">{design}</p>;

  const { width, height } = lab.stage;
  const { camera } = model.first.peek();
  const start = { x: (lab.player.x ?? 0) - camera.left, y: (lab.player.y ?? 0) - camera.top };
  const speed = design.numbers.TOP_SPEED;
  const [held, tapped] = [fly(design.numbers, 'held'), fly(design.numbers, 'tapped')];
  const highest = start.y - MARGIN;
  const longest = Math.floor((width - MARGIN - start.x) / speed);

  /** A typed jump can leave the stage. Its handles wait at the edge. */
  const place = (ticks: number, up: number): { x: number; y: number } => ({
    x: start.x + Math.min(ticks, longest) * speed,
    y: start.y - Math.min(up, highest),
  });
  const pointsOf = ({ heights }: Flight): string =>
    heights.map((up, tick) => `${start.x + tick * speed},${start.y - up}`).join(' ');

  const write = (numbers: Partial<Numbers>): void =>
    source.tune(
      Object.entries(numbers).map(([name, value]) => [
        design.ranges[name as keyof Numbers],
        `${value}`,
      ]),
    );

  const reshape = (up: number, longer: number): void => {
    const peak = Math.round(Math.min(held.height, highest) + up);
    const ticks = Math.round(Math.min(held.ticks, longest) + longer);
    write(shapeJump(design, clamp(peak, LOWEST, highest), clamp(ticks, SHORTEST, longest)));
  };

  const shared = { model, tickWidth: speed };
  return (
    <div class="designer" style={{ '--held': INK.yellow, '--tapped': INK.pink }}>
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <polyline class="is-tapped" points={pointsOf(tapped)} />
        <polyline points={pointsOf(held)} />
      </svg>
      <Handle
        {...shared}
        kind="peak"
        name="Peak"
        label={`${tenths(held.height)} px high`}
        at={place(held.ticks / 2, held.height)}
        value={tenths(held.height)}
        most={highest}
        move={(by) => reshape(by.height, 2 * by.ticks)}
      />
      <Handle
        {...shared}
        kind="landing"
        name="Landing"
        label={`${tenths(held.ticks * speed)} px, ${held.ticks} ticks`}
        at={place(held.ticks, 0)}
        value={tenths(held.ticks * speed)}
        most={longest * speed}
        move={(by) => reshape(0, by.ticks)}
      />
      <Handle
        {...shared}
        kind="tap"
        name="Peak of a tap"
        label={`tap ${tenths(tapped.height)} px`}
        at={place(tapped.heights.indexOf(tapped.height), tapped.height)}
        value={tenths(tapped.height)}
        most={tenths(held.height)}
        move={(by) => write(shapeTap(design, Math.round(tapped.height + by.height)))}
      />
    </div>
  );
}
