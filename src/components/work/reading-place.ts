/** Where the reader is in a lesson, so that they can continue from there. */
import { placeSchema } from '../../documents/work-file.ts';
import { currentWork } from '../../state/work/session.ts';

const PAUSE_MS = 200;

/** Notes the heading that the reader has reached, each time that they stop scrolling. */
export async function trackPlace(path: string): Promise<void> {
  const title = document.querySelector('h1')?.textContent ?? '';
  const headings = [...document.querySelectorAll('main :is(h2, h3, .exercise)[id]')];
  const saved = (await currentWork().places()).find((place) => place.path === path);
  // A reader who reached the last heading has finished.
  offerToResume(headings.slice(0, -1).find(({ id }) => id === saved?.anchor));
  let noted: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function note(): void {
    const reached = headings.findLast((each) => each.getBoundingClientRect().top < innerHeight / 2);
    // Opening a page at its top does not lose the place in it.
    const anchor = (scrollY > 0 ? reached?.id : undefined) ?? noted ?? saved?.anchor ?? '';
    const { data: place } = placeSchema.safeParse({ path, title, anchor });
    if (!place || anchor === noted) return;
    noted = anchor;
    currentWork().note({ kind: 'place', item: path, place });
  }

  note();
  addEventListener('scroll', () => {
    clearTimeout(timer);
    timer = setTimeout(note, PAUSE_MS);
  });
}

function offerToResume(target: Element | undefined): void {
  const link = document.querySelector<HTMLAnchorElement>('.resume');
  if (!link || !target) return;
  link.href = `#${target.id}`;
  link.textContent = `Continue from: ${(target.querySelector('h2, h3') ?? target).textContent}`;
  link.hidden = false;
}
