import type { Goal } from '../../documents/goal.ts';
import { count } from '../../documents/words.ts';
import { changesIn, fits, samplesOf } from '../../grading/goals.ts';
import { type Recording, showNumber, wordsFor } from '../../grading/measures.ts';

const MAX_LISTED = 8;

/** What a run gives for a goal, in the terms that the goal's threshold is set in. */
export function observed(goal: Goal, run: Recording): string {
  const samples = samplesOf(goal, run);
  const values = samples.map(({ value }) => value);
  const numbers = values.filter((value) => typeof value === 'number');
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  const fitting = samples.filter(({ value }) => fits(value, goal.want));
  const { show } = wordsFor(goal.measure);
  const list = (all: typeof values, between: string): string =>
    all.slice(0, MAX_LISTED).map(show).join(between) + (all.length > MAX_LISTED ? '…' : '');

  const { rule, measure, expected } = goal;
  if (values.every((value) => value === undefined)) return show(undefined);
  if (rule === 'reaches' && (expected || measure.of === 'place')) {
    if (fitting.length > 0) return `on tick ${fitting[0].tick}`;
    return numbers.length > 0 ? `no nearer than ${show(least)}` : 'never';
  }
  if (expected) {
    const wrong = samples.find(({ value }) => !fits(value, goal.want));
    return wrong ? `on tick ${wrong.tick}` : 'never';
  }
  const changes = changesIn(samples).map(({ value }) => value);
  if (rule === 'ends') return show(values.at(-1));
  if (rule === 'lasts') return count(fitting.length, 'tick');
  if (rule === 'changes') return count(changes.length - 1, 'time');
  if (rule === 'passesThrough') return list(changes, ' → ');
  if (numbers.length === 0) return list([...new Set(values)], ', ');
  return rule === 'peaks' || least === most ? show(most) : `${showNumber(least)} to ${show(most)}`;
}
