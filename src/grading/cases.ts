/** Turns a case into something to run. The grader and the replay share this, so they agree. */

import type { Lab } from '../documents/lab.ts';
import { levelBox } from '../engine/api/level.ts';
import type { Program } from '../engine/take.ts';
import { findConstants, setConstants } from '../program/constants.ts';
import type { Case, Check, Exercise } from './exercise.ts';

/** The exercise's lab, with a case's level and start, and its inputs as the demo. */
export function labOf(
  { lab, own }: Exercise,
  check: Check,
  { level, player, actors, inputs, plain }: Case,
): Lab {
  // A lesson's top-down camera stands still, so the stage grows to hold the level.
  const { width, height } = levelBox(level);
  const fit = Math.max(width / lab.stage.width, (height - level.tileSize) / lab.stage.height);
  const scale = own || lab.view === 'side' ? 1 : Math.max(1, Math.ceil(fit * 4) / 4);
  return {
    ...lab,
    ...(plain && lab.skin && { skin: { ...lab.skin, scenery: undefined } }),
    level,
    player: { ...lab.player, ...player },
    actors,
    demo: inputs,
    stage: { width: lab.stage.width * scale, height: lab.stage.height * scale },
    overlays: check.overlays ?? lab.overlays,
    respawn: false,
  };
}

/** The given files with an answer's editable ones. Anything else in the answer is ignored. */
export function programOf({ lab, editable }: Exercise, answer: Program): Program {
  const own = editable.filter((file) => Object.hasOwn(answer, file));
  return { ...lab.program, ...Object.fromEntries(own.map((file) => [file, answer[file]])) };
}

/** Sets a case's constants, and names any that the program no longer has. */
export function withConstants(
  program: Program,
  { constants }: Case,
): { program: Program; lost: string[] } {
  const present = new Set(findConstants(program).map(({ name }) => name));
  const kept = Object.entries(constants).filter(([name]) => present.has(name));
  return {
    program: setConstants(program, Object.fromEntries(kept)),
    lost: Object.keys(constants).filter((name) => !present.has(name)),
  };
}
