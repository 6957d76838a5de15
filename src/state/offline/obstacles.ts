import type { Obstacle } from './worker.ts';

/** What happened, and what to do about it. */
export const OBSTACLES: Record<Obstacle, string> = {
  insecure:
    'Browsers store a site only if its address starts with `https://`, and this one’s does not. ' +
    'Everything else works while you are connected. Whoever runs the site can put it on HTTPS.',
  blocked:
    'This browser is not letting Framestep store its pages. Everything else works while you are ' +
    'connected. Leave any private window, or ask IT staff to allow site data and service workers.',
  unbuilt: 'This is a development copy of Framestep. Only one made by `npm run build` is stored.',
  offline: 'The site cannot be reached. Check the connection, and try again.',
  outdated: 'Framestep has been updated since this page opened. Reload the page to carry on.',
  refused:
    'The site did not send one of its files as it should. Try again in a few minutes. If it ' +
    'keeps happening, ask IT staff whether a filter is blocking or changing this site’s files.',
  full: 'This browser has no room left. Free some space on the device, and try again.',
};
