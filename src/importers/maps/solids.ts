/** The first guess at what is solid. docs/importing.md lists the rules. */
import type { View } from '../../documents/game-spec.ts';
import { wordsOf } from '../names.ts';
import type { Choice, MapLevel, Solidity, Solids } from '../types.ts';

/** A choice that covers this much of the level is a backdrop. */
const FULL = 0.95;

/** What a name can mean. The first to match wins, so "wall shadows" are open. */
const MEANINGS = {
  open: /\b(no|non|not) ?(collid|collis|solid)|\b(ladder|water|lava|spike|hazard|bg|fg|back|background|backdrop|foreground|sky|cloud|shadow|detail|above|overlay|coin|pickup|item|trigger|door|exit|goal|spawn|air|empty)s?\b|\bdeco/,
  oneWay: /\b(one ?way|semi ?solid|(jump|pass|drop) ?(through|thru))/,
  collision: /\b(collis|collid|solid|blocked|obstacle|impassable)/,
  wall: /\b(wall|block|rock|stone|brick|cliff|fence)s?\b/,
  platform: /\b(platform|ledge)s?\b/,
  ground: /\b(ground|floor|terrain|land|dirt|grass|sand|path|road)s?\b/,
};
type Meaning = keyof typeof MEANINGS;

export function meaningOf(name: string): Meaning | undefined {
  const words = wordsOf(name).join(' ');
  return (Object.keys(MEANINGS) as Meaning[]).find((meaning) => MEANINGS[meaning].test(words));
}

type Candidate = Choice & { meaning?: Meaning };

/** Whether it was made for collision, and not to be looked at. */
function isDedicated({ source, meaning }: Candidate): boolean {
  return source === 'IntGrid' || meaning === 'collision';
}

function guessOne(choice: Candidate, view: View, dedicated: boolean): Solidity | undefined {
  const { meaning, marked, source } = choice;
  if (marked === 'one-way' || meaning === 'oneWay') return view === 'side' ? 'one-way' : 'nothing';
  if (meaning === 'open') return 'nothing';
  if (meaning === 'collision') return 'solid';
  if (marked) return marked;
  if (meaning === 'platform') return view === 'side' ? 'one-way' : 'nothing';
  if (meaning === 'ground' && view === 'top-down') return 'nothing';
  if (source === 'IntGrid') return 'solid';
  if (dedicated) return 'nothing';
  return meaning ? 'solid' : undefined;
}

export function guessSolids({ choices, box }: MapLevel, view: View): Solids {
  const fills = ({ cells, layer }: Choice) =>
    cells * layer.cellWidth * layer.cellHeight >= FULL * box.width * box.height;
  const candidates: Candidate[] = choices
    .filter((choice) => !fills(choice))
    .map((choice) => ({ ...choice, meaning: choice.names.map(meaningOf).find(Boolean) }));
  const dedicated = candidates.some((choice) => isDedicated(choice) && choice.meaning !== 'open');

  const solids: Solids = Object.fromEntries(choices.map(({ id }) => [id, 'nothing']));
  const unknown: Candidate[] = [];
  for (const choice of candidates) {
    const guess = guessOne(choice, view, dedicated);
    if (guess) solids[choice.id] = guess;
    else unknown.push(choice);
  }
  if (Object.values(solids).includes('solid')) return solids;

  // Something has to be the ground. Seen from above, the back layer of several is only a floor.
  const floor = view === 'top-down' && choices.length > 1 ? choices[0].id : undefined;
  const platforms = candidates.filter(({ meaning, marked }) => meaning === 'platform' && !marked);
  const largest = unknown.filter(({ id }) => id !== floor).sort((a, b) => b.cells - a.cells);
  const ground = view === 'side' && platforms.length > 0 ? platforms : largest.slice(0, 1);
  for (const { id } of ground) solids[id] = 'solid';
  return solids;
}
