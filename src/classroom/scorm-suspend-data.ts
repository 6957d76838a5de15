/** What a learning platform keeps for one student between visits, as deflated JSON in base64url. */

import { Unzlib, zlibSync } from 'fflate';
import * as z from 'zod/mini';
import { fromBase64url, toBase64url } from '../documents/base64url.ts';
import { type WorkItem, workFileSchema } from '../documents/work-file.ts';

/** SCORM 1.2 allows 4,096, and sending it again takes one more. See scorm-platform.ts. */
const MAX_CHARACTERS = 4095;
/** Matches where the scores, or one answer, end and an answer follows. Code has its quotes escaped. */
const BOUNDARY = /\},"[\w-]+":\{"files":|\},"exercises":\{/g;

const suspendedSchema = z.object({
  version: z.literal(1),
  /** A percentage that was earned on a visit whose data has been lost. */
  floor: z.optional(z.number()),
  /** The best that each exercise has scored, so that a wiped computer cannot lower the grade. */
  best: z.record(z.string(), z.number()),
  exercises: workFileSchema.shape.exercises,
});

export type Answers = Record<string, WorkItem>;
export type Suspended = Omit<z.infer<typeof suspendedSchema>, 'version'>;

/**
 * Holds as many answers as fit, unfinished ones first, and names the others. It does not wait, as
 * CompressionStream would, because a page that is closing gets no later turn.
 */
export function packSuspended(suspended: Suspended): { text: string; leftOut: string[] } {
  const { floor, best, exercises: all = {} } = suspended;
  const textOf = (exercises: Answers): string => {
    const json = JSON.stringify({ version: 1, floor, best, exercises });
    return toBase64url(zlibSync(new TextEncoder().encode(json), { level: 9 }));
  };
  const leftOut: string[] = [];
  let kept: Answers = {};
  for (const id of Object.keys(all).sort((a, b) => (best[a] ?? 0) - (best[b] ?? 0))) {
    const { files, history: _, ...rest } = all[id];
    const more = { ...kept, [id]: { files, ...rest } };
    if (textOf(more).length <= MAX_CHARACTERS) kept = more;
    else if (Object.keys(files).length > 0) leftOut.push(id);
  }
  return { text: textOf(kept), leftOut };
}

/** From text that was cut off, it gives the scores and each answer that came before the cut. */
export function unpackSuspended(text: string): Suspended & { whole: boolean } {
  const json = inflated(text);
  const whole = parsed(json);
  if (whole) return { ...whole, whole: true };
  const end = [...json.matchAll(BOUNDARY)].at(-1)?.index ?? 0;
  const start = json.slice(0, end + 1);
  return { ...(parsed(`${start}}}`) ?? parsed(`${start}}`) ?? { best: {} }), whole: false };
}

function inflated(text: string): string {
  const decoder = new TextDecoder();
  let json = '';
  try {
    const [letters = ''] = /[\w-]+/.exec(text.slice(0, MAX_CHARACTERS)) ?? [];
    const stream = new Unzlib((part) => {
      json += decoder.decode(part, { stream: true });
    });
    // The last letters hold only the checksum, or else the cut.
    stream.push(fromBase64url(letters.slice(0, letters.length - (letters.length % 4))));
  } catch {
    // It is not deflated data, so nothing can be read.
  }
  return json;
}

function parsed(json: string): Suspended | undefined {
  try {
    return suspendedSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
