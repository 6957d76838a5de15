/** Calls `onFrame` each display frame while the element is on screen. Returns the way to stop. */
export function whileVisible(
  element: Element,
  onFrame: (milliseconds: number) => void,
): () => void {
  let request = 0;

  function next(before?: number): void {
    request = requestAnimationFrame((now) => {
      next(now);
      onFrame(now - (before ?? now));
    });
  }

  const observer = new IntersectionObserver((entries) => {
    cancelAnimationFrame(request);
    if (entries.at(-1)?.isIntersecting) next();
  });
  observer.observe(element);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(request);
  };
}
