import { debug } from 'framestep';
import type { Point } from 'framestep';
import type { Keys } from './keys';

/** The chat window is above and to the right of this corner. */
const CHAT = { left: 200, bottom: 48 };

interface Browser {
  /** The keys that are really down. */
  fingers: string[];
  focused: boolean;
  /** The last event that the game got, and the last that the chat got. */
  log: string;
  chat: string;
}

export function isInChat(pointer: Point | undefined): boolean {
  if (!pointer) return false;
  return pointer.x >= CHAT.left && pointer.y < CHAT.bottom;
}

/** Shows both windows, and whether the game has the keys right. */
export function drawDesktop(browser: Browser, keys: Keys): void {
  const { fingers, focused, log, chat } = browser;
  const believed = Object.keys(keys.down).filter((c) => keys.down[c]);
  const stuck = believed.some((code) => !fingers.includes(code));

  drawWindow(2, CHAT.left - 6, 'Game', focused, log);
  drawWindow(CHAT.left, 318 - CHAT.left, 'Chat', !focused, chat);
  const belief = `keys.down: ${believed.join(' ') || 'none'}`;
  debug.text(CHAT.left / 2, 37, belief, stuck ? 'red' : 'white');
  debug.watch('really down', fingers.length);
  debug.watch('keys.down', believed.length);
}

export function drawPointer({ x, y }: Point): void {
  debug.arrow(x + 7, y + 10, x, y);
}

function drawWindow(
  left: number,
  width: number,
  name: string,
  focused: boolean,
  event: string,
): void {
  const colour = focused ? 'yellow' : 'white';
  const middle = left + width / 2;
  if (focused) debug.fill(left, 2, width, CHAT.bottom - 4, colour);
  debug.box(left, 2, width, CHAT.bottom - 4, colour);
  debug.text(
    middle,
    11,
    focused ? `${name} has the focus` : name,
    colour,
  );
  if (event) debug.text(middle, 24, event, 'cyan');
}
