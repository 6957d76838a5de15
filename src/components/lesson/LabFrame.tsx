import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Lab } from '../../documents/lab.ts';
import {
  enlargedLab,
  lastChange,
  pageLabs,
  shownLab,
  undoChange,
  waitingLab,
} from '../../state/lesson/labs.ts';
import { Label } from '../ui/Label.tsx';
import { Prose } from '../ui/Prose.tsx';

interface Props {
  lab: Lab;
  isFirst: boolean;
  children: ComponentChildren;
}

/** Holds a lab in a lesson: in the text, beside it, or over it. */
export function LabFrame({ lab, isFirst, children }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const shown = useComputed(() => (shownLab.value ? shownLab.value === lab.id : isFirst)).value;
  const enlarged = enlargedLab.value === lab.id;
  // Set by hand, because hydration keeps the server's class, and the reader may have scrolled by then.
  useLayoutEffect(() => {
    frame.current?.parentElement?.classList.toggle('is-away', !shown);
  }, [shown]);
  useLayoutEffect(() => (enlarged ? enlarge(frame.current as HTMLElement) : undefined), [enlarged]);
  // On a phone, the code starts below the screen.
  const pointedAt = pageLabs.value[lab.id]?.source.pointedAt.value;
  useLayoutEffect(() => {
    if (enlarged && pointedAt) frame.current?.querySelector('.code-panel')?.scrollIntoView(false);
  }, [pointedAt]);

  return (
    <div class={isFirst ? 'lab-slot' : 'lab-slot is-away'} data-slot={lab.id}>
      <div ref={frame} class="lab-frame not-content">
        <div class="lab-bar ui" data-pagefind-ignore>
          <b>{lab.title}</b>
          <div role="status">
            <Offer lab={lab.id} />
          </div>
          <button
            type="button"
            class={enlarged ? 'enlarge primary' : 'enlarge'}
            onClick={() => {
              enlargedLab.value = enlarged ? undefined : lab.id;
            }}
          >
            <Label text={enlarged ? 'Back to the text' : 'Enlarge'} />
          </button>
        </div>
        {children}
      </div>
    </div>
  );
}

/** Offers the lab that the text has moved on to, or else to undo what the text last did. */
function Offer({ lab }: { lab: string }): JSX.Element | null {
  const waiting = shownLab.value === lab ? waitingLab.value : undefined;
  const change = lastChange(lab);
  if (!waiting && !change) return null;

  function accept({ currentTarget }: { currentTarget: HTMLElement }): void {
    // The button may be about to go, and would take the focus with it.
    currentTarget.closest('.lab-bar')?.querySelector<HTMLElement>('.enlarge')?.focus();
    if (waiting) [shownLab.value, waitingLab.value] = [waiting, undefined];
    else undoChange(lab);
  }

  const text = waiting
    ? `The text is now about “${pageLabs.value[waiting]?.lab.title}”.`
    : change?.description;
  return (
    <>
      <Prose text={text ?? ''} />
      <button type="button" onClick={accept}>
        <Label text={waiting ? 'Show it' : 'Undo'} />
      </button>
    </>
  );
}

/** Lifts the frame over the page, and leaves a gap of its size, so that the text stays in place. */
function enlarge(frame: HTMLElement): () => void {
  const slot = frame.parentElement as HTMLElement;
  const opener = document.activeElement as HTMLElement;
  slot.style.minHeight = `${frame.offsetHeight}px`;
  slot.classList.add('is-enlarged');
  slot.closest('.main-frame')?.classList.add('has-enlarged');
  frame.querySelector<HTMLElement>('.enlarge')?.focus({ preventScroll: true });
  return () => {
    slot.classList.remove('is-enlarged');
    slot.closest('.main-frame')?.classList.remove('has-enlarged');
    slot.style.minHeight = '';
    if (!document.activeElement || frame.contains(document.activeElement)) {
      opener.focus({ preventScroll: true });
    }
  };
}
