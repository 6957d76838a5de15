/** Starts, stops, jumps and landings. They come from positions: `vx` is only what the code intends. */

import { count } from '../documents/words.ts';
import type { Actor } from '../engine/api/actor.ts';
import { cellOf, levelBox } from '../engine/api/level.ts';
import type { Frame } from '../engine/frame.ts';
import { contains, gapsBetween, maskBox } from '../engine/geometry.ts';
import { cellIn } from '../engine/grid.ts';
import { ONE_WAY, SOLID } from '../engine/tile-table.ts';
import { TOLERANCE } from '../engine/walls.ts';
import { type Happening, headingOf, type Moment, pixels, placeText } from './happening.ts';
import { isOnSlope, wallEvents } from './walls.ts';

/** A step this many tiles longer than the velocity explains is not walking. */
const LEAP_TILES = 2;

/** Curling into a ball moves the origin, and leaves the feet where they were. */
const feetOf = ({ player: { y, mask } }: Frame): number => y + mask.top + mask.height;

export function motionEvents(moment: Moment): Happening[] {
  const { lab, before, now } = moment;
  const [wasOut, out] = [before, now].map(({ player }) => isOutside(moment, player));
  const where = placeText(now.player);
  const leapt = isLeap(moment, before, now);
  if (leapt && wasOut && !out) return [{ topic: 'level', text: `put back at ${where}` }];

  const events = [
    ...(leapt ? [{ topic: 'leap', text: `moved in one tick to ${where}` }] : heading(moment)),
    ...wallEvents(moment),
    ...(lab.view === 'side' ? flight(moment) : []),
  ];
  if (out !== wasOut) {
    events.push({
      topic: 'level',
      text: `${out ? 'left' : 'came back into'} the level at ${where}`,
    });
  }
  return events;
}

/** In a side view, the sky above the level still counts as in it. */
function isOutside({ lab }: Moment, { x, y }: Actor): boolean {
  const box = levelBox(lab.level);
  return !contains(box, { x, y: lab.view === 'side' ? Math.max(y, box.top) : y });
}

function isLeap({ lab }: Moment, { player: a }: Frame, { player: b }: Frame): boolean {
  const speed = Math.max(Math.hypot(a.vx, a.vy), Math.hypot(b.vx, b.vy));
  return Math.hypot(b.x - a.x, b.y - a.y) > speed + LEAP_TILES * lab.level.tileSize;
}

function heading(moment: Moment): Happening[] {
  const { lab, frames, index, before, now } = moment;
  // In a side view, rising and falling are told as jumps.
  const side = lab.view === 'side';
  const between = (a: Frame, b: Frame): string =>
    isLeap(moment, a, b)
      ? ''
      : headingOf(b.player.x - a.player.x, side ? 0 : b.player.y - a.player.y);
  const [was, is] = [between(frames[index - 2] ?? before, before), between(before, now)];
  if (was === is) return [];

  const still = Math.abs(now.player.y - before.player.y) <= TOLERANCE;
  const stop = `stopped${still ? '' : ` moving ${was}`} at ${placeText(now.player)}`;
  const start = `${was || index === 1 ? '' : 'started '}moving ${is}`;
  return [{ topic: 'heading', text: is ? start : stop }];
}

function flight(moment: Moment): Happening[] {
  const { frames, index, before, now } = moment;
  const say = (text: string): Happening[] => [{ topic: 'flight', text }];
  const rose = (at: number): boolean => feetOf(frames[at]) < feetOf(frames[at - 1]) - TOLERANCE;

  if (before.player.grounded && !now.player.grounded) {
    const rising = now.player.vy < 0 || rose(index);
    return say(`left the ground${rising ? ', going up,' : ''} at ${placeText(before.player)}`);
  }
  if (now.player.grounded) {
    // Before any code has run, a player who is standing still is not yet `grounded`.
    const settling = before.tick === 0 && Math.abs(feetOf(now) - feetOf(before)) < 1;
    return before.player.grounded || settling ? [] : say(landing(moment));
  }
  if (index + 1 === frames.length || !rose(index) || rose(index + 1)) return [];
  let start = index - 1;
  while (start > 0 && !frames[start].player.grounded && rose(start)) start--;
  return say(`highest point, after rising ${pixels(feetOf(frames[start]) - feetOf(now))}`);
}

function landing(moment: Moment): string {
  const { frames, index, now } = moment;
  const text = `landed${surfaceUnder(moment)} at ${placeText(now.player)}`;
  let start = index - 1;
  while (start > 0 && !frames[start].player.grounded) {
    const takingOff = frames[start - 1].player.grounded;
    if (!takingOff && isLeap(moment, frames[start - 1], frames[start])) return text;
    start--;
  }
  if (!frames[start].player.grounded) return text;
  const peak = feetOf(frames[start]) - Math.min(...frames.slice(start, index + 1).map(feetOf));
  const height = peak > TOLERANCE ? ` and a height of ${pixels(peak)}` : '';
  return `${text}, after ${count(index - start - 1, 'tick')} in the air${height}`;
}

function surfaceUnder({ lab: { level }, now }: Moment): string {
  const body = maskBox(now.player);
  const feet = feetOf(now);
  const platform = now.actors
    .filter(({ animation }) => animation === 'platform')
    .map(maskBox)
    .some((box) => Math.abs(box.top - feet) < 1 && gapsBetween(box, body).x < 0);
  if (platform) return ' on a platform';
  const tile = cellIn(level, cellOf(level, body.left + body.width / 2), cellOf(level, feet + 1));
  if (tile === ONE_WAY) return ' on a one-way tile';
  return tile !== SOLID && isOnSlope(level, now.player) ? ' on a slope' : '';
}
