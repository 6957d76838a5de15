/** What the game remembers about the keys. */
export interface Keys {
  /** Whether each key is down, by its name. */
  down: { [code: string]: boolean };
  /** The same, as it was on the last tick. */
  before: { [code: string]: boolean };
}

/** The browser calls this when a key goes down. */
export function onKeyDown(keys: Keys, code: string) {
  keys.down[code] = true;
}

/** The browser calls this when a key comes up. */
export function onKeyUp(keys: Keys, code: string) {
  keys.down[code] = false;
}

/** The browser calls this when the game loses the focus. */
export function onBlur(keys: Keys) {
  // No keyup can arrive now, so forget every key.
  keys.down = {};
}

/** Copies the keys, for the next tick to compare with. */
export function endTick(keys: Keys) {
  keys.before = { ...keys.down };
}
