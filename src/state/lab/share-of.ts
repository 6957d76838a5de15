/** What a lab shares: the reader's own code, and a replay. */

import { headerOf } from '../../documents/document.ts';
import { type GameSpec, specOf } from '../../documents/game-spec.ts';
import { spansOf } from '../../documents/scenario.ts';
import type { Share } from '../../documents/share.ts';
import type { Clip } from '../../playback/timeline.ts';
import type { LabModel } from './lab-model.ts';

export function shareOf({ lab, source, options }: LabModel, clip: Clip): Share {
  const { trace: _, size: __, ...start } = clip.start;
  const own = source.program.peek();
  return {
    ...headerOf('framestep-share'),
    lab: lab.id,
    files: Object.fromEntries(source.changedFiles.peek().map((file) => [file, own[file]])),
    constants: options.overrides?.constants,
    scene: lab.level === source.lab.level ? undefined : sceneOf(lab),
    start,
    inputs: spansOf(clip.inputs),
  };
}

/** The replay's start holds the player and the actors, and the lab has the controls. */
function sceneOf(game: GameSpec): Share['scene'] {
  const { view, actions, pointer, player, actors, ...scene } = specOf(game);
  return scene;
}
