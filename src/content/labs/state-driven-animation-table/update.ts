import { debug, spawn } from 'framestep';
import type { Actor, Input, Player, World } from 'framestep';
import { animate } from './animate';
import { runMachine } from './machine';
import { sprites } from './sprites';
import { states } from './states';

const FACINGS = ['right', 'up', 'left', 'down'];
const columnX = (facing: number) => 68 + facing * 43;
const rowY = (row: number) => 50 + row * 37;

/** The finished fox, beside one actor for each cell of its table. */
export function update(player: Player, input: Input, world: World) {
  runMachine(states, player, input, world);
  animate(player, world.sheet);

  if (world.actors.length === 0) fillTable(world);
  for (const cell of world.actors) showCell(cell, player, world);

  FACINGS.forEach((name, facing) => {
    const colour = facing === player.facing ? 'yellow' : 'white';
    debug.text(columnX(facing), 9, name, colour);
  });
  Object.keys(sprites).forEach((state, row) => {
    const colour = state === player.state ? 'yellow' : 'white';
    debug.text(23, rowY(row) - 14, state, colour);
  });
}

function fillTable(world: World): void {
  Object.keys(sprites).forEach((state, row) => {
    for (const facing of FACINGS.keys()) {
      const place = { x: columnX(facing), y: rowY(row) };
      spawn(world, { ...place, state, direction: facing * 90 });
    }
  });
}

/** The fox's cell copies its frame. The others show picture 2. */
function showCell(cell: Actor, player: Player, world: World): void {
  cell.localFrame = 2;
  animate(cell, world.sheet);
  if (cell.state !== player.state) return;
  if (cell.facing !== player.facing) return;
  cell.frame = player.frame;
  debug.fill(cell.x - 21, cell.y - 33, 42, 37, 'yellow');
  debug.box(cell.x - 21, cell.y - 33, 42, 37, 'yellow');
}
