import type { JSX } from 'preact';
import { pageUrl } from '../../state/site/urls.ts';
import { useSaved } from '../ui/use-saved.ts';

/** A link back to where the learner last was, or to `start` if they are new. */
export function Continue({ start }: { start: string }): JSX.Element {
  const place = useSaved((work) => work.place());
  return (
    <a
      class="button primary continue"
      href={place ? `${pageUrl(place.path)}#${place.anchor}` : start}
    >
      {place ? `Continue: ${place.title}` : 'Start the first lesson'}
    </a>
  );
}
