/** The site's colours, for canvases and the editor, which cannot read a style sheet. */

const colours = new Map<string, string>();

export function themeColour(property: string): string {
  const key = `${document.documentElement.dataset.theme}${property}`;
  // Asking for a computed style in the middle of a frame is slow.
  const colour =
    colours.get(key) ?? getComputedStyle(document.documentElement).getPropertyValue(property);
  colours.set(key, colour);
  return colour;
}

export function onThemeChange(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}
