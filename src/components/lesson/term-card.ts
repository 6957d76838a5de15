/** The least space between the card and the window's edge, in px. */
const MARGIN = 8;

function element(tag: string, ...content: (string | Node)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...content);
  made.translate = tag !== 'code';
  return made;
}

function contentOf({ term = '', definition = '', also }: DOMStringMap): HTMLElement[] {
  const parts = definition.split('`').map((text, i) => (i % 2 ? element('code', text) : text));
  return [element('b', term), element('p', ...parts), ...(also ? [element('small', also)] : [])];
}

/** Shows the definition of whichever term is pointed at, tapped or reached with Tab. */
export function showTermsIn(card: HTMLElement): void {
  let shown: HTMLElement | null = null;

  // The card touches its term, so that a pointer can move on to it without closing it.
  function place(): void {
    if (!shown) return;
    const { left, top, bottom } = shown.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    const { width, height } = card.getBoundingClientRect();
    card.style.left = `${Math.max(MARGIN, Math.min(left, clientWidth - width - MARGIN))}px`;
    card.style.top = `${bottom + height > clientHeight && top > height ? top - height : bottom}px`;
  }

  function show(term: HTMLElement | null): void {
    if (term === shown) return;
    shown = term;
    card.replaceChildren(...(term ? contentOf(term.dataset) : []));
    place();
  }

  function follow({ target }: Event): void {
    if (target instanceof Element && !card.contains(target)) show(target.closest('a[data-term]'));
  }

  // A finger that starts to scroll is not pointing. Nor is a still mouse, when Tab scrolls the page.
  addEventListener('pointermove', (event) => event.pointerType === 'mouse' && follow(event));
  addEventListener('focusin', follow);
  // Safari on iOS sends no click for a tap on plain text.
  addEventListener('pointerup', follow);
  addEventListener('click', (event) => {
    // Enter makes a click with no count, and follows the link to the glossary.
    if (event.detail === 0) return;
    follow(event);
    if (shown?.contains(event.target as Node)) event.preventDefault();
  });
  addEventListener('keydown', ({ key }) => key === 'Escape' && show(null));
  addEventListener('scroll', place, true);
  addEventListener('resize', place);
}
