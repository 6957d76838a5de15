/** What a lab shares: the reader's own code, and a replay. */
import * as z from 'zod/mini';
import { findConstants } from '../../engine/constants.ts';
import { spansOf } from '../../engine/scenario.ts';
import type { Program } from '../../engine/take.ts';
import type { Clip } from '../../playback/timeline.ts';
import { headerOf } from '../../storage/documents.ts';
import { type Share, shareSchema } from '../../storage/share.ts';
import type { LabModel } from '../lab/model.ts';

export const replayShareSchema = z.extend(shareSchema, {
  /** What a check sets for its replay. They are no part of the sender's code. */
  constants: z.optional(z.record(z.string(), z.union([z.number(), z.boolean()]))),
});
type ReplayShare = z.infer<typeof replayShareSchema>;

export function shareOf({ lab, source, program: played }: LabModel, clip: Clip): ReplayShare {
  const { trace: _, ...start } = clip.start;
  const own = source.program.peek();
  return {
    ...headerOf('framestep-share'),
    lab: lab.id,
    files: Object.fromEntries(source.changedFiles.peek().map((file) => [file, own[file]])),
    constants: played === own ? undefined : constantsSet(own, played),
    scene:
      lab.level === source.lab.level
        ? undefined
        : ({ level: lab.level, stage: lab.stage } as Share['scene']),
    start,
    inputs: spansOf(clip.inputs),
  };
}

function constantsSet(own: Program, played: Program): ReplayShare['constants'] {
  const before = findConstants(own);
  const set = findConstants(played)
    .filter(({ expression }, index) => expression !== before[index]?.expression)
    .map(({ name, expression }) => [name, JSON.parse(expression)]);
  return set.length > 0 ? Object.fromEntries(set) : undefined;
}
