import {
  type Actor,
  type Box,
  createActor,
  createPlayer,
  type Player,
} from '../engine/api/actor.ts';
import type { Action } from '../engine/api/input.ts';
import { type Level, levelBox } from '../engine/api/level.ts';
import { clamp } from '../engine/api/maths.ts';
import type { Sheet } from '../engine/api/sheet.ts';
import type { TickInput } from '../engine/frame.ts';
import type { Program, Take } from '../engine/take.ts';
import { setConstants } from '../program/constants.ts';
import { levelFor } from './maps.ts';

/** Some ticks of the same input. */
export interface InputSpan {
  ticks: number;
  hold?: Action[];
  pointer?: [x: number, y: number];
}

/** The part of a lab that decides its frames. */
export interface Scene {
  program: Program;
  level: Level;
  sheet: Sheet;
  stage: { width: number; height: number };
  player: Partial<Player>;
  actors: Partial<Actor>[];
}

/** One run of a lab. Every field but `lab` and `inputs` overrides the lab's own. */
export interface Scenario {
  lab: string;
  level?: Level;
  player?: { mask?: Partial<Box>; [field: string]: unknown };
  constants?: Record<string, number | boolean>;
  files?: Program;
  inputs: InputSpan[];
}

export function takeOf(scene: Scene, changes: Omit<Scenario, 'lab' | 'inputs'> = {}): Take {
  const level = changes.level ?? scene.level;
  const mask = { ...createPlayer(scene.player).mask, ...changes.player?.mask };
  const player = createPlayer({ ...scene.player, ...changes.player, mask });
  const program = setConstants({ ...scene.program, ...changes.files }, changes.constants ?? {});
  return {
    program,
    setting: { level: levelFor(level, program), sheet: scene.sheet },
    start: {
      tick: 0,
      input: { hold: [] },
      player,
      actors: changes.level ? [] : scene.actors.map(createActor),
      camera: firstCamera(level, scene.stage, player),
      timers: {},
      seed: 1,
    },
  };
}

/** Over the player. A level smaller than the stage sits in its middle. */
function firstCamera(level: Level, stage: Scene['stage'], player: Player): Box {
  const { left, top, width, height } = levelBox(level);
  const [spareX, spareY] = [width - stage.width, height - stage.height];
  return {
    left: spareX < 0 ? left + spareX / 2 : clamp(player.x - stage.width / 2, left, left + spareX),
    top: spareY < 0 ? top + spareY / 2 : topToShow(player, top, stage.height, spareY),
    ...stage,
  };
}

/** The level's top, unless that would leave the player off the bottom of the stage. */
function topToShow({ y }: Player, top: number, height: number, spare: number): number {
  return y < top + height ? top : Math.min(y - height / 2, top + spare);
}

/** One input for each tick. */
export function inputsOf(spans: InputSpan[]): TickInput[] {
  return spans.flatMap(({ ticks, hold = [], pointer }) =>
    Array<TickInput>(ticks).fill(pointer ? { hold, pointer } : { hold }),
  );
}

/** The reverse: ticks of the same input, gathered up. */
export function spansOf(inputs: TickInput[]): InputSpan[] {
  const spans: InputSpan[] = [];
  for (const { hold, pointer } of inputs) {
    const last = spans.at(-1);
    if (last && `${last.hold} ${last.pointer}` === `${hold} ${pointer}`) last.ticks++;
    else spans.push({ ticks: 1, hold, pointer });
  }
  return spans;
}
