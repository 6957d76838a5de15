import { clamp, debug } from 'framestep';
import type { Actor, Colour } from 'framestep';
import { type Curve, extend } from './curve';

/** The graphs show this many ticks. */
const SPAN = 240;
const WIDTH = 250;
const HEIGHT = 90;
const BASE = 314;

const HEIGHTS = { title: 'height, px', left: 56, most: 120 };
const SPEEDS = { title: 'speed across, px a tick', left: 364, most: 6 };

/** Draws the two empty graphs. */
export function drawAxes(): void {
  for (const { title, left, most } of [HEIGHTS, SPEEDS]) {
    debug.box(left, BASE - HEIGHT, WIDTH, HEIGHT);
    debug.text(left + WIDTH / 2, BASE - HEIGHT - 14, title);
    debug.text(left - 22, BASE - HEIGHT, most);
    debug.text(left - 22, BASE - HEIGHT / 2, most / 2);
    debug.text(left - 22, BASE - 4, 0);
  }
  debug.text(335, BASE + 22, 'each graph is 4 seconds wide');
}

/** Adds this tick to a fox's two curves, and draws them. */
export function plot(fox: Actor, colour: Colour, tick: number): void {
  const first = Math.max(tick - SPAN, 0);
  fox.heights = extend(fox.heights, tick, fox.startY - fox.y, first);
  fox.speeds = extend(fox.speeds, tick, Math.abs(fox.vx), first);
  draw(HEIGHTS, fox.heights, first, colour);
  draw(SPEEDS, fox.speeds, first, colour);
}

function draw(
  graph: typeof HEIGHTS,
  curve: Curve,
  first: number,
  colour: Colour,
): void {
  const points = curve.map(([tick, value]) => ({
    x: graph.left + (WIDTH * (tick - first)) / SPAN,
    y: BASE - HEIGHT * clamp(value / graph.most, 0, 1),
  }));
  for (let i = 1; i < points.length; i++) {
    const [a, b] = [points[i - 1], points[i]];
    debug.line(a.x, a.y, b.x, b.y, colour);
  }
}
