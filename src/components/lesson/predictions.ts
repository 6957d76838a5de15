/** Saves the answers to a lesson's questions, marks the saved ones, and shows each in the lab. */
import { itemOf } from '../../documents/entries.ts';
import type { Prediction } from '../../documents/predictions.ts';
import { playCue, showCue } from '../../state/lesson/labs.ts';
import { askToPersist } from '../../state/work/persistence.ts';
import { currentWork } from '../../state/work/session.ts';
import { noteChange } from '../../state/work/unsaved.ts';
import { watchWork } from '../../state/work/watch.ts';
import { predictionsOf, savePrediction } from '../../storage/predictions.ts';
import { cueAt } from './cue-at.ts';

export function startPredictions(): void {
  const views = [...document.querySelectorAll<HTMLElement>('.prediction')].map(viewOf);
  watchWork(predictionsOf, (saved) => {
    for (const showSaved of views) showSaved(saved);
  });
}

/** Gives the way to mark its saved answer. That unfolds nothing, so the page does not move. */
function viewOf(root: HTMLElement): (saved: Prediction[]) => void {
  const { lesson = '', question = '' } = root.dataset;
  const part = (selector: string): HTMLElement => root.querySelector(selector) as HTMLElement;
  const choices = [...root.querySelectorAll<HTMLDetailsElement>('.predict-choice')];
  const showButton = root.querySelector<HTMLElement>('[name="show"]');
  let answer: Prediction | undefined;

  function mark(): void {
    const chosen = choices.find(({ dataset }) => dataset.choice === answer?.choice);
    root.classList.toggle('is-answered', answer !== undefined);
    for (const choice of choices) choice.classList.toggle('is-chosen', choice === chosen);
    part('.reworded').hidden = !answer || chosen !== undefined;
    part('.reworded q').textContent = answer?.choice.replaceAll('`', '') ?? '';
  }

  function choose(choice: HTMLDetailsElement): void {
    if (!answer) {
      const { choice: text = '', right } = choice.dataset;
      answer = { lesson, question, choice: text, right: right !== undefined };
      savePrediction(currentWork(), answer);
      noteChange(itemOf.prediction(lesson, question));
      askToPersist();
      mark();
      if (showButton) playCue(...cueAt(showButton));
    }
    root.classList.add('is-explained');
    const response = choice.querySelector('.response')?.textContent ?? '';
    part('[role="status"]').textContent = choice.open ? '' : response;
  }

  // Not `toggle`: the browser's Find opens a choice too, and that is not an answer.
  for (const choice of choices) {
    choice.querySelector('summary')?.addEventListener('click', () => choose(choice));
  }
  showButton?.addEventListener('click', () => showCue(...cueAt(showButton)));
  part('[name="explain"]').addEventListener('click', () => {
    const summary =
      root.querySelector<HTMLElement>('.is-chosen > summary') ?? part('[data-right] > summary');
    summary.focus();
    summary.click();
  });

  return (saved) => {
    answer = saved.find((each) => each.lesson === lesson && each.question === question);
    mark();
  };
}
