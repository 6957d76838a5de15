import { debug, spawn } from 'framestep';
import type { Actor, Input, Player, World } from 'framestep';
import { showWalk } from './show-walk';
import { steer } from './steer';

const START = { x: 160, y: 96 };
/** The keys go down after WAIT ticks, and stay down for RUN more. */
const WAIT = 15;
const RUN = 40;

/** What each fox holds. The first is the player. */
const KEYS = [
  'up right',
  'right',
  'up',
  'up left',
  'left',
  'down left',
  'down',
  'down right',
];

/** Steers eight foxes with the same code, each on different keys. */
export function update(player: Player, input: Input, world: World) {
  while (world.actors.length < KEYS.length - 1) spawn(world, START);
  const running = world.tick > WAIT && world.tick <= WAIT + RUN;
  const foxes = [player, ...world.actors];

  foxes.forEach((fox, index) => {
    const held = { ...input.held };
    for (const way of ['left', 'right', 'up', 'down'] as const) {
      held[way] = running && KEYS[index].includes(way);
    }
    steer(fox, { ...input, held });
    fox.x += fox.vx;
    fox.y += fox.vy;
    showWalk(fox, world.sheet);
    drawTrack(fox);
  });

  const straight = foxes[1];
  debug.circle(START.x, START.y, distanceRun(straight), 'cyan');
  debug.watch('straight speed', Math.hypot(straight.vx, straight.vy));
  debug.watch('diagonal speed', Math.hypot(player.vx, player.vy));
}

function distanceRun(fox: Actor): number {
  return Math.hypot(fox.x - START.x, fox.y - START.y);
}

function drawTrack(fox: Actor): void {
  const distance = Math.round(distanceRun(fox));
  if (distance < 40) return;
  const side = Math.sign(Math.round(fox.x - START.x));
  const y = side === 0 ? fox.y + 9 : fox.y - 8;
  debug.text(fox.x + side * 32, y, `${distance} px`);
}
