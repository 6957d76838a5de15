/** Sets a machine's states out on a small grid, which suits a panel that is wide and low. */
import type { Point } from '../../../engine/api/actor.ts';

export interface DiagramLayout {
  width: number;
  height: number;
  states: { name: string; x: number; y: number; width: number; height: number }[];
  arrows: { from: string; to: string; path: string }[];
}

/** Two states, by their places in the table. */
type Link = [from: number, to: number];

const LETTER_WIDTH = 8.4;
const BOX_HEIGHT = 28;
const GAP = { x: 44, y: 36 };
const MARGIN = 4;
/** Each arrow of a two-way pair keeps this far to its own side. */
const LANE = 5;
/** More than this cannot be read, and would take long to arrange. */
const MAX_STATES = 16;
/** What each fault adds to an arrangement's cost. An arrow between neighbours costs 1. */
const COST = { crossing: 4, blocked: 20 };

/** Gives each state a box, and each transition an arrow from edge to edge. */
export function layOut(machine: Record<string, string[]>): DiagramLayout {
  const names = Object.keys(machine).slice(0, MAX_STATES);
  const links = names.flatMap((name, from) =>
    names.flatMap((other, to): Link[] => (machine[name].includes(other) ? [[from, to]] : [])),
  );
  const twoWay = ([from, to]: Link): boolean => machine[names[to]].includes(names[from]);
  const cells = arrange(
    names.length,
    links.filter((link) => link[0] < link[1] || !twoWay(link)),
  );

  const width = 16 + Math.max(4, ...names.map((name) => name.length)) * LETTER_WIDTH;
  const left = Math.min(...cells.map(({ x }) => x));
  const top = Math.min(...cells.map(({ y }) => y));
  const states = cells.map(({ x, y }, index) => ({
    name: names[index],
    x: MARGIN + width / 2 + (x - left) * (width + GAP.x),
    y: MARGIN + BOX_HEIGHT / 2 + (y - top) * (BOX_HEIGHT + GAP.y),
    width,
    height: BOX_HEIGHT,
  }));

  return {
    width: Math.max(...states.map(({ x }) => x)) + width / 2 + MARGIN,
    height: Math.max(...states.map(({ y }) => y)) + BOX_HEIGHT / 2 + MARGIN,
    states,
    arrows: links.map(([from, to]) => ({
      from: names[from],
      to: names[to],
      path: arrow(states[from], states[to], width, twoWay([from, to]) ? LANE : 0),
    })),
  };
}

/** A cell for each state: the cheapest found by swapping, from several starts. */
function arrange(count: number, links: Link[]): Point[] {
  const columns = count <= 9 ? 3 : 4;
  const rows = Math.max(2, Math.ceil(count / columns));
  const grid = Array.from({ length: columns * rows }, (_, index) => ({
    x: index % columns,
    y: Math.floor(index / columns),
  }));
  const cost = (cells: Point[]): number => costOf(cells.slice(0, count), links);
  const starts = grid.slice(0, count <= 9 ? grid.length : 1);
  return starts
    .map((_, turn) => improve([...grid.slice(turn), ...grid.slice(0, turn)], cost))
    .reduce((best, cells) => (cost(cells) < cost(best) ? cells : best))
    .slice(0, count);
}

function improve(cells: Point[], cost: (cells: Point[]) => number): Point[] {
  let [best, least] = [cells, cost(cells)];
  for (let a = 0; a < cells.length; a++) {
    for (let b = a + 1; b < cells.length; b++) {
      const swapped = [...best];
      [swapped[a], swapped[b]] = [best[b], best[a]];
      const price = cost(swapped);
      if (price < least) [best, least] = [swapped, price];
    }
  }
  return best === cells ? cells : improve(best, cost);
}

function costOf(cells: Point[], links: Link[]): number {
  const lines = links.map(([from, to]) => [cells[from], cells[to]]);
  let total = 0;
  lines.forEach(([a, b], index) => {
    // Up and down costs a little more, so a short chain lies in one row.
    total += (a.x - b.x) ** 2 + 1.25 * (a.y - b.y) ** 2;
    total += COST.blocked * cells.filter((cell) => isBetween(cell, a, b)).length;
    for (const [c, d] of lines.slice(0, index)) {
      if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) {
        total += COST.crossing;
      }
    }
  });
  return total;
}

/** Positive on one side of the line from a to b, negative on the other, and 0 on it. */
function side(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

function isBetween(point: Point, a: Point, b: Point): boolean {
  const outward = (a.x - point.x) * (b.x - point.x) + (a.y - point.y) * (b.y - point.y);
  return side(a, b, point) === 0 && outward < 0;
}

/** A straight line between two boxes, `lane` px to the left of the one through their centres. */
function arrow(from: Point, to: Point, boxWidth: number, lane: number): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const shift = { x: along.y * lane, y: -along.x * lane };

  const edge = (box: Point, way: number): string => {
    const toSide = (half: number, step: number, offset: number): number =>
      (half + 1 - Math.sign(step) * offset) / Math.abs(step);
    const [dx, dy] = [along.x * way, along.y * way];
    const reach = Math.min(toSide(boxWidth / 2, dx, shift.x), toSide(BOX_HEIGHT / 2, dy, shift.y));
    return `${box.x + shift.x + dx * reach} ${box.y + shift.y + dy * reach}`;
  };
  return `M${edge(from, 1)}L${edge(to, -1)}`;
}
