import { debug } from 'framestep';
import type { Actor, Colour, Player, World } from 'framestep';

/** The ticks since the press on which one actor waited or moved. */
type Row = { born: number; waited: number; moved: number };

const LEFT = 46;
const TOP = 68;
const TICK_WIDTH = 6;
const ROW_HEIGHT = 16;

/** Notes what each actor is about to do with this tick. */
export function noteTick(player: Player, world: World): void {
  if (!player.rows) return;
  if (player.state === 'dash') player.rows[0].moved += 1;
  for (const copy of world.actors) {
    player.rows[copy.row][copy.wait > 0 ? 'waited' : 'moved'] += 1;
  }
}

export function drawChart(player: Player, world: World): void {
  const start = player.dashStart;
  if (start && start.tick === undefined) {
    start.tick = world.tick;
    player.rows = [];
    addRow(player, player, 0);
  }
  for (const copy of world.actors) {
    if (!copy.row) addRow(player, copy, world.tick - start.tick);
  }

  for (let tick = 0; tick <= 40; tick += 5) {
    debug.text(LEFT + tick * TICK_WIDTH, TOP - 10, tick);
  }
  debug.text(20, TOP - 10, 'tick');
  player.rows?.forEach(drawRow);
}

function addRow(player: Player, actor: Actor, born: number): void {
  actor.row = player.rows.length;
  player.rows.push({ born, waited: 0, moved: 0 });
}

function drawRow({ born, waited, moved }: Row, index: number): void {
  const top = TOP + index * ROW_HEIGHT;
  debug.text(20, top + 5, index === 0 ? 'fox' : `copy ${index}`);
  drawBar(born, 1, top, 'white');
  drawBar(born + 1, waited, top, 'cyan');
  drawBar(born + 1 + waited, moved, top, 'pink');
}

function drawBar(
  from: number,
  ticks: number,
  top: number,
  ink: Colour,
) {
  if (ticks === 0) return;
  const left = LEFT + (from - 0.5) * TICK_WIDTH;
  // One fill is faint, so draw it several times.
  for (let layer = 0; layer < 5; layer++) {
    debug.fill(left, top, ticks * TICK_WIDTH, 10, ink);
  }
}
