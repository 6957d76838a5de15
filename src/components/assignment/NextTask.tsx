import type { JSX } from 'preact';
import type { Exercise } from '../../grading/exercise.ts';
import { nextTask } from '../../state/lesson/next-step.ts';
import type { TaskState } from '../../storage/tasks.ts';

interface Props {
  exercises: Exercise[];
  states: TaskState[];
  open: number;
  pick(index: number): void;
  onFinish?(): void;
}

/** The way on from a task that has passed. */
export function NextTask({ exercises, states, open, pick, onFinish }: Props): JSX.Element {
  const next = nextTask(states, open);
  if (next !== undefined) {
    return (
      <button key={next} type="button" class="primary" onClick={() => pick(next)}>
        Go to task {next + 1}: {exercises[next].title}
      </button>
    );
  }
  if (!onFinish) return <p>You have passed every task.</p>;
  return (
    <button type="button" class="primary" onClick={onFinish}>
      Go to Hand in
    </button>
  );
}
