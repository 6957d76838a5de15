/** A student's answers to the questions in lessons. For each question, the first answer counts. */
import { itemOf } from '../documents/entries.ts';
import { newId, timeOf } from '../documents/entry.ts';
import type { Prediction } from '../documents/predictions.ts';
import type { SavedPrediction } from '../documents/work-file.ts';
import type { Work } from './work.ts';

const itemFor = ({ lesson, question }: Prediction): string => itemOf.prediction(lesson, question);

/** Oldest first. */
export async function predictionsOf({ store, student }: Work): Promise<SavedPrediction[]> {
  const byItem = Map.groupBy(await store.list('prediction', student), ({ item }) => item);
  return [...byItem.values()].map(([first]) => ({
    ...first.prediction,
    savedAt: timeOf(first),
    counter: first.at,
  }));
}

/** Each answer has a key of its own, because a later entry with the same key would replace it. */
export function savePrediction(
  work: Work,
  prediction: Prediction,
  order?: { at: number; time?: number },
): Promise<void> {
  const item = itemFor(prediction);
  return work.note({ kind: 'prediction', item, id: newId(), prediction, ...order });
}

/** Adds a file's answers, and gives their items. One with no date never replaces one that is here. */
export async function restorePredictions(work: Work, saved: SavedPrediction[]): Promise<string[]> {
  const added: string[] = [];
  const here = new Map((await predictionsOf(work)).map((each) => [itemFor(each), each.counter]));
  for (const { savedAt: time, counter: at = time, ...prediction } of saved) {
    const ours = here.get(itemFor(prediction));
    if (ours !== undefined && (at === undefined || at >= ours)) continue;
    await savePrediction(work, prediction, at === undefined ? undefined : { at, time });
    added.push(itemFor(prediction));
  }
  return added;
}
