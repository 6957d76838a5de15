import { type Program, placeOf } from '../../engine/take.ts';
import { findWarnings } from '../../program/warnings.ts';

export function printWarnings(program: Program): void {
  for (const warning of findWarnings(program)) {
    console.error(`${placeOf(warning)}: Warning: ${warning.message}`);
  }
}
