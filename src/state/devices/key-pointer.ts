import type { Lab } from '../../documents/lab.ts';
import type { Point } from '../../engine/api/actor.ts';
import { clamp } from '../../engine/api/maths.ts';
import type { LabModel } from '../lab/lab-model.ts';
import { actionOf } from './bindings.ts';
import { bindings } from './saved-bindings.ts';

type Steps = Record<string, [x: number, y: number] | undefined>;

const LETTERS: Steps = { KeyI: [0, -1], KeyJ: [-1, 0], KeyK: [0, 1], KeyL: [1, 0] };
const ARROWS: Steps = {
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};
/** In the stage's pixels. With Shift, a step is one. */
const STEP = 4;

/** Whether the arrow keys are free to move the pointer, because nothing walks. */
export function arrowsPoint({ actions }: Lab): boolean {
  return !actions.includes('left') && !actions.includes('up');
}

/** Moves the pointer by keyboard, in the labs that follow one. */
export class KeyPointer {
  private readonly model: LabModel;
  private at?: Point;

  constructor(model: LabModel) {
    this.model = model;
  }

  /** Returns whether the key was one of its own. */
  move(event: KeyboardEvent): boolean {
    const { lab, playback } = this.model;
    if (!lab.pointer || event.ctrlKey || event.metaKey || event.altKey) return false;
    const letter = actionOf(bindings.value, event.code) ? undefined : LETTERS[event.code];
    const way = letter ?? (arrowsPoint(lab) ? ARROWS[event.code] : undefined);
    if (!way) return false;

    event.preventDefault();
    const { x, y } = this.at ?? this.start();
    const step = event.shiftKey ? 1 : STEP;
    this.at = {
      x: clamp(x + way[0] * step, 0, lab.stage.width - 1),
      y: clamp(y + way[1] * step, 0, lab.stage.height - 1),
    };
    playback.controls.point(this.at);
    playback.steer();
    return true;
  }

  lift(): void {
    if (this.at) this.model.playback.controls.point(undefined);
    this.at = undefined;
  }

  /** Where the pointer is showing, or else the middle of the stage. */
  private start(): Point {
    const { camera, input } = this.model.frame.peek();
    if (!input.pointer) return { x: camera.width / 2, y: camera.height / 2 };
    return { x: input.pointer[0] - camera.left, y: input.pointer[1] - camera.top };
  }
}
