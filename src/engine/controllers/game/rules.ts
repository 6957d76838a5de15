import { debug, startTimer, ticksLeft } from 'framestep';
import type { Actor, Player, World } from 'framestep';
import { spin, touches } from './things';

/** How many coins you need to win (0 to 50, step 1). */
const COINS_TO_WIN = 0;
/** From a win to the next game, in ticks (30 to 600, step 10). */
const CHEER_TICKS = 180;

/** Coins score, spikes send you back, and the flag wins. */
export function playRules(player: Player, world: World): void {
  // A copy of the first tick's player, to go back to.
  player.start ??= { ...player };
  if (ticksLeft(world, 'cheer') === 1) playAgain(player, world);

  const coins = world.actors.filter((thing) => thing.role === 'pickup');
  for (const thing of world.actors) {
    if (!thing.role) continue;
    spin(thing, world);
    if (!touches(player, thing) || ticksLeft(world, 'cheer')) continue;

    if (thing.role === 'pickup') thing.alpha = 0;
    if (thing.role === 'hazard') Object.assign(player, player.start);
    if (thing.role === 'goal' && scoreOf(coins) >= COINS_TO_WIN) {
      startTimer(world, 'cheer', CHEER_TICKS);
    }
  }
  showScore(coins, world);
}

/** A coin that is taken is only hidden, so that it can come back. */
function scoreOf(coins: Actor[]): number {
  return coins.filter((coin) => coin.alpha === 0).length;
}

function playAgain(player: Player, world: World): void {
  Object.assign(player, player.start);
  for (const thing of world.actors) {
    if (thing.role === 'pickup') thing.alpha = 1;
  }
}

function showScore(coins: Actor[], world: World): void {
  const { left, top, width, height } = world.camera;
  const middle = left + width / 2;
  if (coins.length > 0) {
    const score = `${scoreOf(coins)} of ${coins.length} coins`;
    debug.text(middle, top + height / 20, score);
  }
  if (ticksLeft(world, 'cheer')) {
    debug.text(middle, top + height / 3, 'You win!', 'yellow');
  }
}
