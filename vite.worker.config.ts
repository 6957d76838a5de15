import { defineConfig } from 'vite';
import { writeRelease } from './src/build/release.ts';
import { OUT_DIR } from './src/build/site-location.ts';
import { BUILD_TARGET } from './src/components/check/browsers.ts';

/** The service worker, and the list of what it can store. It runs last, to see every other build. */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  plugins: [{ name: 'framestep:release', writeBundle: () => writeRelease(OUT_DIR) }],
  build: {
    target: BUILD_TARGET,
    outDir: OUT_DIR,
    emptyOutDir: false,
    rolldownOptions: {
      input: 'src/apps/service-worker/main.ts',
      output: { format: 'iife', entryFileNames: 'sw.js' },
    },
  },
});
