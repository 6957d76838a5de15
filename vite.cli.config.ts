import { chmod } from 'node:fs/promises';
import { defineConfig } from 'vite';
import { virtualModules } from './src/build/virtual-modules.ts';

/** Bundles the command line whole, so that it needs no packages and runs on Node 20. */
export default defineConfig({
  plugins: [
    virtualModules(),
    { name: 'framestep:executable', writeBundle: () => chmod('dist/cli/framestep.js', 0o755) },
  ],
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    assetsInlineLimit: () => true,
    rolldownOptions: {
      input: { framestep: 'src/apps/cli/main.ts', worker: 'src/sandbox/threads/node-worker.ts' },
    },
  },
});
