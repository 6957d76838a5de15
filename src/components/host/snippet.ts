import type { Lab } from '../../documents/lab.ts';
import { fullUrl } from '../../state/site/urls.ts';

/** A lesson's labs have pages to embed. An exercise's and a project's do not. */
export function canEmbed({ id }: Lab): boolean {
  return import.meta.env.LAB_IDS.includes(id);
}

/** The HTML that shows a lab in another page. embed.css fits the lab to this height. */
export function snippetFor({ id, title }: Lab, figure: boolean): string {
  const frame = Object.assign(document.createElement('iframe'), {
    src: fullUrl(figure ? `embed/${id}/figure` : `embed/${id}`),
    title: `${title} (Framestep)`,
    width: '100%',
    height: figure ? '640' : '680',
    allow: 'gamepad; clipboard-write',
  });
  frame.setAttribute('style', 'border: 0');
  return frame.outerHTML;
}
