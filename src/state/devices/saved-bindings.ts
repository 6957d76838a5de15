import { signal } from '@preact/signals';
import { localSettings } from '../../storage/local-settings.ts';
import { type Bindings, DEFAULT_BINDINGS, parseBindings } from './bindings.ts';

const SETTING = 'framestep.keys.v1';

/** The reader's keys, for every lab in this browser. */
export const bindings = signal(DEFAULT_BINDINGS);

/** Where storage is blocked, the change lasts until the page is left. */
export function saveBindings(changed: Bindings): void {
  bindings.value = changed;
  if (changed === DEFAULT_BINDINGS) localSettings.remove(SETTING);
  else localSettings.set(SETTING, changed);
}

function load(): void {
  bindings.value = parseBindings(localSettings.get(SETTING));
}

if (!import.meta.env.SSR) {
  load();
  // Another tab changed them, or they changed while this page waited behind the Back button.
  addEventListener('storage', ({ key }) => (key === SETTING || key === null) && load());
  addEventListener('pageshow', ({ persisted }) => persisted && load());
}
