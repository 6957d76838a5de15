/** The first guess at which animation plays for each built-in name. */
import type { Sheet } from '../../engine/api/sheet.ts';
import { wordsOf } from '../names.ts';
import type { Animation, Match } from '../types.ts';
import { fitStrip, joinDirections, splitDirection } from './directions.ts';

/** The player's animations: the words for each, best first, and what can stand in for it. */
const PLAYER = new Map([
  ['idle', { words: 'idle stand standing still rest wait', standIns: ['run'] }],
  ['run', { words: 'run running walk walking move moving', standIns: ['idle'] }],
  ['jump', { words: 'jump jumping leap rise', standIns: ['fall', 'run', 'idle'] }],
  ['fall', { words: 'fall falling drop', standIns: ['jump', 'run', 'idle'] }],
  ['skid', { words: 'skid brake turn slide', standIns: ['run', 'idle'] }],
  ['roll', { words: 'roll rolling spin dodge', standIns: ['jump', 'dash', 'run', 'idle'] }],
  ['dash', { words: 'dash dashing sprint', standIns: ['run', 'idle'] }],
  ['attack', { words: 'attack attacking atk slash swing punch shoot', standIns: ['idle', 'run'] }],
  ['bump', { words: 'bump hurt hit damage', standIns: ['idle', 'run'] }],
]);

export const PLAYER_ANIMATIONS = [...PLAYER.keys()];

/** Lower is better, and Infinity is no match. */
function rank({ name, strip }: Animation, wanted: string, directions: number): number {
  const words = wordsOf(name).filter((word) => word !== 'directions');
  const synonyms = PLAYER.get(wanted)?.words.split(' ') ?? [wordsOf(wanted).join(' ')];
  const synonym = synonyms.findIndex((word) => ` ${words.join(' ')} `.includes(` ${word} `));
  if (synonym < 0) return Infinity;
  const { action, direction } = splitDirection(words.join(' '));
  const extraWords = action.split(' ').length;
  const facesAway = direction > 0 ? 1 : 0;
  return extraWords * 1000 + (strip.directions < directions ? 100 : 0) + facesAway * 50 + synonym;
}

/** By built-in name. A name that nothing serves is left out. */
export function guessAnimations(animations: Animation[], builtIn: Sheet): Record<string, Match> {
  const all = [...animations, ...joinDirections(animations)];
  const named = new Map<string, Animation>();
  for (const [name, { directions }] of Object.entries(builtIn)) {
    const ranked = all.map((animation) => ({ animation, rank: rank(animation, name, directions) }));
    const best = ranked.filter(({ rank }) => rank < Infinity).sort((a, b) => a.rank - b.rank)[0];
    if (best) named.set(name, best.animation);
  }

  // A character is all one's own or all built in. Art with no known name is taken for a character.
  const anyOwn = PLAYER_ANIMATIONS.flatMap((name) => named.get(name) ?? [])[0];
  const lastResort =
    named.size > 0 ? anyOwn : (all.find(({ strip }) => strip.directions > 1) ?? all[0]);
  const matches = Object.entries(builtIn).flatMap(([name, { directions }]) => {
    const standIns = PLAYER.get(name)?.standIns.flatMap((other) => named.get(other) ?? []);
    const animation = named.get(name) ?? (standIns && (standIns[0] ?? lastResort));
    if (!animation) return [];
    const strip = fitStrip(animation.strip, directions);
    return [[name, { animation, strip, standIn: !named.has(name) }] as const];
  });
  return Object.fromEntries(matches);
}
