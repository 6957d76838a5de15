/** The oldest browsers that Framestep supports. The builds, the device check and a test read this. */
export const OLDEST_BROWSERS = { chrome: 117, edge: 117, firefox: 121, safari: 17.4, ios: 17.4 };

/** As Vite and esbuild name them. */
export const BUILD_TARGET = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => name + version,
);

const { chrome, firefox, safari } = OLDEST_BROWSERS;
export const BROWSERS_IN_WORDS = `Chrome or Edge ${chrome}, Firefox ${firefox}, or Safari ${safari}`;

/**
 * The newest features that the site needs, by their names in MDN's compatibility data. A browser
 * has them all from exactly the version above.
 */
export const NEWEST_FEATURES: Record<string, () => boolean> = {
  'javascript.builtins.Map.groupBy': () => 'groupBy' in Map,
  'css.selectors.has': () => CSS.supports('selector(:has(a))'),
};
