/** The start of "Export source". The project's own main.ts calls it. */

import { rowsOf } from '../../documents/maps.ts';
import type { Update } from '../../engine/simulation.ts';
import type { PackedGame } from '../../exporters/packed.ts';
import { DirectRunner } from './direct-runner.ts';
import { play } from './play.tsx';

/** What the project's files hold. */
interface Files {
  settings: object;
  level: string;
  art: object;
  scenery?: object;
  pictures: Record<string, string>;
}

export function playFromSource(update: Update, { level, ...files }: Files): Promise<void> {
  const { settings, ...others } = files as Omit<PackedGame, 'program'>;
  const whole = { ...settings, level: { ...settings.level, rows: rowsOf(level) } };
  return play({ ...others, settings: whole, program: {} }, new DirectRunner(update));
}
