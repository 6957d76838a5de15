import type { Program } from '../engine/take.ts';
import type { Outline } from './outline.ts';
import { findStateTables } from './state-tables.ts';
import { findTunables } from './tunables.ts';
import { findWarnings } from './warnings.ts';

export function readOutline(program: Program, { instrument }: { instrument?: string }): Outline {
  const tables = instrument === 'diagram' ? findStateTables(program) : [];
  return { tunables: findTunables(program), tables, warnings: findWarnings(program) };
}
