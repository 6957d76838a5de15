import { debug } from 'framestep';
import type { Input, Player, Point } from 'framestep';

const WAYS = ['left', 'right', 'up', 'down'] as const;

/** Measures the fox's place from the stage's left and top edges. */
export function drawRulers({ x, y }: Point): void {
  debug.line(0, y, x, y, 'cyan');
  debug.text(x / 2, y - 7, `x ${x}`, 'cyan');
  debug.line(x, 0, x, y, 'yellow');
  debug.text(x + 18, y - 40, `y ${y}`, 'yellow');
  debug.point(x, y);
}

/** Shows this tick's three jobs, with its own numbers. */
export function drawSteps(before: Point, player: Player, input: Input) {
  const held = WAYS.filter((way) => input.held[way]);
  debug.text(50, 9, '1. Read');
  debug.text(50, 21, held.join(' ') || 'no keys');

  debug.text(160, 9, '2. Move');
  debug.text(160, 21, `x = ${sum(before.x, player.vx)}`, 'cyan');
  debug.text(160, 33, `y = ${sum(before.y, player.vy)}`, 'yellow');

  debug.text(270, 9, '3. Draw');
  debug.text(270, 21, `at ${player.x}, ${player.y}`);
}

function sum(place: number, step: number): string {
  return `${place} ${step < 0 ? '-' : '+'} ${Math.abs(step)}`;
}
