import { readDocument } from '../../documents/document.ts';
import { itemOf } from '../../documents/entries.ts';
import { fingerprint } from '../../documents/fingerprint.ts';
import type { Lab } from '../../documents/lab.ts';
import { shareSchema } from '../../documents/share.ts';
import { sheetOf } from '../../documents/sheets.ts';
import { createActor, createPlayer } from '../../engine/api/actor.ts';
import type { Runner } from '../../engine/take.ts';
import type { Case } from '../../grading/exercise.ts';
import { fetchJson } from '../site/fetch-json.ts';
import { siteUrl } from '../site/urls.ts';
import { LabModel, overridesFor } from './lab-model.ts';
import { polygonFilesFor } from './polygon-shares.ts';
import { Source } from './source.ts';

export interface Opened {
  model: LabModel;
  /** Edits to it are saved under this, apart from the reader's own version of the lab. */
  item: string;
  /** What the replay sets, if it is a check's. */
  constants: Case['constants'];
}

export async function openShare(text: string, runner: Runner): Promise<Opened> {
  const {
    lab: id,
    files,
    constants = {},
    scene,
    start,
    inputs,
  } = readDocument(text, 'framestep-share', shareSchema);
  const lab = await fetchJson<Lab>(
    siteUrl(`labs/${id}.json`),
    `It is for a lab called \`${id}\`, which this copy of Framestep does not have.`,
  );
  const polygons = await polygonFilesFor(lab.program, files);
  const source = new Source(lab, undefined, { ...lab.program, ...polygons, ...files });
  const from = {
    ...start,
    player: createPlayer(start.player),
    actors: start.actors.map(createActor),
  };
  const game = { ...lab, ...scene };
  const sheet = sheetOf(game.view, game.skin);
  const replay = { ...game, sheet, start: from, demo: inputs, respawn: !scene };
  return {
    model: new LabModel(replay, source, runner, { overrides: await overridesFor(constants) }),
    item: itemOf.lab(`shared-${fingerprint(text)}`),
    constants,
  };
}
