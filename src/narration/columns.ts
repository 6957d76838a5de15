import type { Frame } from '../engine/frame.ts';
import { isVisible } from '../engine/looks.ts';
import { LAYERS, TRACE_LIMITS } from '../engine/trace.ts';
import { FEW_ACTORS } from './changes.ts';
import { formatValue } from './format.ts';
import { lookOf, type Story } from './happening.ts';
import { valueIn } from './values.ts';

export interface Column {
  name: string;
  cell(frame: Frame): string;
}

const column = (name: string, read: (frame: Frame) => unknown): Column => ({
  name,
  cell(frame) {
    const value = read(frame);
    return value === undefined || value === '' ? '–' : formatValue(value);
  },
});

const list = (values?: unknown[]): string | undefined => values?.map(formatValue).join(', ');

/** The table's columns. Those for the camera, the pointer and so on come only if they have news. */
export function columnsOf({ lab, frames }: Story): Column[] {
  const field = (name: string): Column => column(name, (frame) => valueIn(frame, name));
  const varies = ({ cell }: Column): boolean => {
    const first = cell(frames[0]);
    return frames.some((frame) => cell(frame) !== first);
  };
  const visible = frames.some(({ player }) => isVisible(player));
  const everyWatch = frames.flatMap(({ trace }) => trace.watches.map(({ name }) => name));
  // A program can watch under new names on every tick.
  const watches = [...new Set(everyWatch)].slice(0, TRACE_LIMITS.watches);
  const picture = ['animation', 'frame'];
  const named = new Set([...(visible ? ['x', 'y', 'vx', 'vy'] : []), ...lab.inspect, ...watches]);

  const camera = [
    column('camera x', ({ camera }) => camera.left),
    column('camera y', ({ camera }) => camera.top),
  ].filter(varies);
  const onScreen = column('on screen at', ({ player, camera }) =>
    list([player.x - camera.left, player.y - camera.top]),
  );
  const others = Array.from({ length: FEW_ACTORS }, (_, index) =>
    column(`actor ${index}`, ({ actors: { [index]: actor } }) =>
      list(actor && [actor.x, actor.y, `${actor.animation} ${Math.floor(actor.frame)}`]),
    ),
  );
  const layers = LAYERS.map((name) =>
    column(`${name} layer x`, ({ trace }) =>
      list(trace.layers?.filter(({ layer }) => layer === name).map(({ x }) => x)),
    ),
  );

  return [
    column('keys', ({ input }) => input.hold.join(' ')),
    ...[...named].map(field),
    ...['state', 'grounded']
      .filter((name) => !named.has(name))
      .map(field)
      .filter(varies),
    ...(visible ? picture.filter((name) => !named.has(name)).map(field) : []),
    ...(visible ? [column('faces', (frame) => lookOf(lab, frame) ?? 'no picture')] : []),
    ...camera,
    ...(camera.length > 0 && visible ? [onScreen] : []),
    ...[column('pointer', ({ input }) => list(input.pointer)), ...layers, ...others].filter(varies),
  ];
}
