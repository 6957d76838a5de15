import { join } from 'node:path';
import { defineConfig } from 'vite';
import { withPolicy } from './src/build/security-policy.ts';
import { OUT_DIR } from './src/build/site-location.ts';
import { virtualModules } from './src/build/virtual-modules.ts';
import { BUILD_TARGET } from './src/components/check/browsers.ts';

/** The player that goes into each SCORM package. The site serves it for a teacher's browser to zip. */
export default defineConfig({
  root: 'src/apps/scorm',
  base: './',
  publicDir: false,
  logLevel: 'warn',
  plugins: [
    virtualModules(),
    { name: 'framestep:policy', transformIndexHtml: { order: 'post', handler: withPolicy } },
    {
      name: 'framestep:list-files',
      enforce: 'post',
      generateBundle(_, bundle) {
        this.emitFile({
          type: 'asset',
          fileName: 'files.json',
          source: JSON.stringify(Object.keys(bundle)),
        });
      },
    },
  ],
  worker: { format: 'es', plugins: () => [virtualModules()] },
  build: {
    target: BUILD_TARGET,
    outDir: join(OUT_DIR, 'scorm'),
    emptyOutDir: true,
    chunkSizeWarningLimit: 8000,
  },
});
