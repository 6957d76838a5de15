import type { Input, Player } from 'framestep';
import { type Keys, onBlur, onKeyDown, onKeyUp } from './keys';
import { drawDesktop, drawPointer, isInChat } from './desktop';

/** 0 keyboard, 1 gamepad, 2 touch screen (0 to 2, step 1). */
const DEVICE = 0;

/** What each simulated device calls its buttons, in this order. */
const ACTIONS = ['left', 'right', 'up', 'down', 'attack'] as const;
const CODES = [
  'ArrowLeft ArrowRight ArrowUp ArrowDown KeyC',
  'PadLeft PadRight PadUp PadDown PadX',
  'ScreenLeft ScreenRight ScreenUp ScreenDown ScreenAttack',
];

/** A simulated browser. It turns what you really do into events. */
export function runBrowser(player: Player, input: Input): Keys {
  player.keys ??= { down: {}, before: {} };
  player.browser ??= { fingers: [], focused: true, log: '', chat: '' };
  const { keys, browser } = player;

  const focused = !isInChat(input.pointer) && !input.held.jump;
  if (browser.focused && !focused) {
    browser.log = 'blur';
    browser.chat = '';
    onBlur(keys);
  }
  browser.focused = focused;

  // An event goes only to the window that has the focus.
  function send(name: string, code: string, handler: typeof onKeyUp) {
    browser[focused ? 'log' : 'chat'] = `${name} ${code}`;
    if (focused) handler(keys, code);
  }

  const before: string[] = browser.fingers;
  const now = CODES[DEVICE]
    .split(' ')
    .filter((_, index) => input.held[ACTIONS[index]]);
  for (const code of before) {
    if (!now.includes(code)) send('keyup', code, onKeyUp);
  }
  for (const code of now) {
    if (!before.includes(code)) send('keydown', code, onKeyDown);
  }
  browser.fingers = now;

  drawDesktop(browser, keys);
  if (input.pointer) drawPointer(input.pointer);
  return keys;
}
