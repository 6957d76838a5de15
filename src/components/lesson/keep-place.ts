import { isBesideText } from '../../state/lesson/labs.ts';

/** The part of the window where the line being read is taken to be. */
const READING_LINE = 0.2;

/** Turning a tablet moves the labs into or out of the text. This keeps the same paragraph in view. */
export function keepPlace(): void {
  const blocks = [
    ...document.querySelectorAll<HTMLElement>(
      ':is(.passage, .sl-markdown-content) > :not(.passage, .passage-end, astro-island, script, style), .exercise',
    ),
  ];
  let beside = isBesideText();
  let place: { block: HTMLElement; top: number } | undefined;

  function note(): void {
    if (beside !== isBesideText()) return;
    const block = blocks.findLast((each) => topOf(each) <= innerHeight * READING_LINE);
    place = block && { block, top: topOf(block) };
  }

  addEventListener('scroll', note, { passive: true });
  addEventListener('resize', () => {
    if (beside === isBesideText()) return;
    beside = !beside;
    if (place) scrollBy(0, topOf(place.block) - place.top);
  });
}

function topOf(element: HTMLElement): number {
  return element.offsetHeight > 0 ? element.getBoundingClientRect().top : Infinity;
}
