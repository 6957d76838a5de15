import type { JSX } from 'preact';
import type { Assignment } from '../../documents/assignment.ts';
import { currentWork } from '../../state/work/session.ts';
import { noteChange } from '../../state/work/unsaved.ts';
import { bringIn, type TaskState, taskStates } from '../../storage/tasks.ts';
import { useSaved } from '../ui/use-saved.ts';

/** In the assignment's order, and kept fresh as the student types. */
export function useTaskStates(assignment: Assignment): TaskState[] | undefined {
  return useSaved((work) => taskStates(work, assignment), { code: true });
}

interface Props {
  state: TaskState;
  /** What to call the task. */
  title?: string;
}

/** Offers to bring in an answer that the student wrote for the same exercise elsewhere. */
export function OtherAnswerOffer({ state, title }: Props): JSX.Element | null {
  const { item, other, empty } = state;
  if (!other) return null;
  return (
    <div class="notice row print:hidden">
      <p class="spacer">
        You {other.score === 1 ? 'passed' : 'started'} {title ? <b>{title}</b> : 'this exercise'} in{' '}
        {other.practice ? 'practice' : 'another assignment'}. That answer does not count here yet.{' '}
        {!empty && 'If you use it, your code here moves to History.'}
      </p>
      <button
        type="button"
        class="primary"
        onClick={() => {
          noteChange(item);
          bringIn(currentWork(), item, other);
        }}
      >
        Use that answer
      </button>
    </div>
  );
}
