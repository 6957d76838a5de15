/** Reads a constant's unit from its doc comment. docs/exporting.md lists the wordings. */
import type { Constant } from './outline.ts';

export type Unit =
  /** So many px, say, divided by a time this often: 0 is a length, 1 a speed, 2 an acceleration. */
  | { kind: 'amount'; of: string; over: number; clock: Clock }
  | { kind: 'time'; clock: Clock }
  | { kind: 'share lost each tick' };

type Clock = 'tick' | 'second';

const PER = '(?: (?:a|per|each|every) | ?/ ?)';
const AMOUNT = String.raw`(px|pixels|degrees|tiles|pictures)(?:${PER}(tick|second)(${PER}\2| squared|²)?)?`;
/** Nothing may follow that could change it, as in "in px of the last tick". */
const STATED = new RegExp(String.raw`\bin (?:${AMOUNT}|(tick|second)s)(?= *(?:[.,;:(]|$)| from\b)`);
/** Outside the unit, any of these leaves it in doubt. */
const DOUBT =
  /(?:\b(?:a|per|each|every|one) |\/ ?)(?:tick|second|frame)|\b(?:per|each|every) step|squared|²|\bin (?:ticks|seconds)/;
const CHANGE_OF_SPEED = /^speed (?:that .+ )?(?:lost|gained|loses|gains) each tick\b/;
const SHARE_LOST = /\bshare\b(?!.*(?:not|n't|%|percent)).* (?:lost|leaks away) each tick\b/;

/** Undefined unless the words can mean only one thing. */
export function unitOf({ name, doc }: Pick<Constant, 'name' | 'doc'>): Unit | undefined {
  const words = doc.toLowerCase();
  const stated = STATED.exec(words);
  if (!stated) {
    if (SHARE_LOST.test(words)) return { kind: 'share lost each tick' };
    const timed = /(?<!_PER)_TICKS$/.test(name) && !DOUBT.test(words);
    return timed ? { kind: 'time', clock: 'tick' } : undefined;
  }

  const [phrase, noun, rate, again, time] = stated;
  const rest = words.replace(phrase, '');
  const of = noun === 'pixels' ? 'px' : noun;
  if (rate === 'tick' && !again && CHANGE_OF_SPEED.test(rest)) {
    return { kind: 'amount', of, over: 2, clock: 'tick' };
  }
  if (DOUBT.test(rest) || STATED.test(rest)) return undefined;
  if (time) return { kind: 'time', clock: time as Clock };
  const over = [rate, again].filter(Boolean).length;
  return { kind: 'amount', of, over, clock: (rate ?? 'tick') as Clock };
}
