/** What playing on a map does to a design. */

import type { Design } from '../../documents/project.ts';
import type { Scenery } from '../../documents/skin.ts';
import type { Point } from '../../engine/api/actor.ts';
import type { Built, Size } from '../../importers/index.ts';
import { feetOf, isInWall, maskOf, standing } from './hero.ts';
import { type Origin, origins } from './origins.ts';
import { withArt } from './skins.ts';
import { stageFor } from './stage-size.ts';

/** A mask of another size keeps the middle of its bottom edge. */
function placed(player: Design['player'], feet: Point, { width, height }: Size): Design['player'] {
  const old = maskOf(player);
  const [left, top] = [old.left + (old.width - width) / 2, old.top + old.height - height];
  return standing(player, feet, { left, top, width, height });
}

function noted(scenery: Scenery, origin: Origin): Scenery {
  const tileSets = [...scenery.tileSets];
  origins.set(tileSets, origin);
  return { ...scenery, tileSets };
}

/** Whatever stood in the old level goes with it. */
export function withMap(design: Design, built: Built, mask: Size, origin: Origin): Design {
  const { cell } = origin.map.levels[origin.index];
  return {
    ...design,
    level: built.level,
    stage: stageFor(design, Math.max(cell.width, cell.height)),
    player: placed(design.player, built.spawn, mask),
    actors: [],
    skin: withArt(design.skin, { scenery: noted(built.scenery, origin), images: built.images }),
  };
}

/** The same map with other solids. Its things and pictures stay, and so does a start that is free. */
export function withSolids(design: Design, built: Built, mask: Size, origin: Origin): Design {
  const { level, player, skin } = design;
  const stayed = placed(player, feetOf(player), mask);
  const scenery = { ...(skin.scenery ?? built.scenery), plain: built.scenery.plain };
  // Curves are measured in tiles.
  const curves = level.tileSize === built.level.tileSize ? level.curves : undefined;
  return {
    ...design,
    level: { ...built.level, curves },
    player: isInWall(built.level, stayed) ? placed(player, built.spawn, mask) : stayed,
    skin: { ...skin, scenery: noted(scenery, origin) },
  };
}
