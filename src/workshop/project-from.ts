/** Turns a template, or any lab, into a project. */

import { specOf } from '../documents/game-spec.ts';
import type { Lab } from '../documents/lab.ts';
import { MAX_LENGTH } from '../documents/limits.ts';
import { isMap, levelFor } from '../documents/maps.ts';
import type { Project } from '../documents/project.ts';
import { areaOf, reframe } from '../engine/grid.ts';
import { ENTRY, type Program } from '../engine/take.ts';
import { assignsTo, parameterCount } from '../program/queries.ts';

export function projectFrom(lab: Lab, program = lab.program): Project {
  const { rows, left, top, tileSize, curves } = levelFor(lab.level, program);
  const level = { rows, left, top, tileSize, curves };
  const names = [...new Set([...lab.tabs, ...Object.keys(program)])].filter((name) => !isMap(name));
  return {
    name: lab.title.slice(0, MAX_LENGTH.projectName),
    files: Object.fromEntries(names.map((name) => [name, program[name]])),
    ...specOf(lab),
    level: reframe(level, areaOf(level)),
    skin: lab.skin ?? { images: {}, strips: {} },
  };
}

/**
 * A lesson's code knows nothing of coins or flags, and its camera may stand still. This puts a new
 * entry round it that adds those, with files from a template.
 */
export function withGameRules(files: Program, template: Program): Program {
  const { [ENTRY]: entry, ...others } = files;
  const added = ['lesson.ts', 'rules.ts', 'things.ts', 'track.ts'];
  if (added.some((name) => name in files)) return files;

  const still = !Object.values(files).some((text) => assignsTo(text, 'camera.left', 'camera.top'));
  const lines = [
    "import type { Input, Player, World } from 'framestep';",
    "import { update as lesson } from './lesson';",
    "import { playRules } from './rules';",
    still && "import { track } from './track';",
    '',
    "/** Runs once a tick: the lesson's own update, and then the game. */",
    'export function update(player: Player, input: Input, world: World) {',
    `  lesson(${parametersOf(entry)});`,
    still && '  track(player, world);',
    '  playRules(player, world);',
    '}\n',
  ];
  return {
    [ENTRY]: lines.filter((line) => line !== false).join('\n'),
    'lesson.ts': entry,
    ...others,
    'rules.ts': template['rules.ts'],
    'things.ts': template['things.ts'],
    ...(still && { 'track.ts': template['track.ts'] }),
  };
}

/** As many as the lesson's `update` declares, so that the editor underlines nothing. */
function parametersOf(entry: string): string {
  const count = parameterCount(entry, 'update');
  return ['player', 'input', 'world'].slice(0, count).join(', ');
}
