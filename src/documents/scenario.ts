import { type Box, createActor, createPlayer, type Player } from '../engine/api/actor.ts';
import { type Level, levelBox } from '../engine/api/level.ts';
import { clamp } from '../engine/api/maths.ts';
import type { TickInput } from '../engine/frame.ts';
import type { Take } from '../engine/take.ts';
import type { Game } from './game.ts';
import type { InputSpan } from './inputs.ts';
import { levelFor } from './maps.ts';
import type { Scenario } from './scenario-file.ts';

export function takeOf(
  game: Game,
  changes: Pick<Scenario, 'level' | 'player' | 'files'> = {},
): Take {
  const level = changes.level ?? game.level;
  const mask = { ...createPlayer(game.player).mask, ...changes.player?.mask };
  const player = createPlayer({ ...game.player, ...changes.player, mask });
  const program = { ...game.program, ...changes.files };
  return {
    program,
    setting: { level: levelFor(level, program), sheet: game.sheet },
    start: {
      tick: 0,
      input: { hold: [] },
      player,
      actors: changes.level ? [] : game.actors.map(createActor),
      camera: firstCamera(level, game.stage, player),
      timers: {},
      seed: 1,
    },
  };
}

/** Over the player. A level smaller than the stage sits in its middle. */
function firstCamera(level: Level, stage: Game['stage'], player: Player): Box {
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
