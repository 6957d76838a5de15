/** The teacher's records about class lists. */
import * as z from 'zod/mini';
import { filedFields as filed } from '../storage/filing.ts';

export const rosterRecords = [
  z.object({ kind: z.literal('roster'), ...filed, name: z.string(), csv: z.string() }),
  // Its item is a hand-in's id.
  z.object({ kind: z.literal('match'), ...filed, row: z.nullable(z.string()) }),
] as const;
