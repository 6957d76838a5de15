import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { engineSource } from './src/build/game/engine-source.ts';
import { licences } from './src/build/game/licences.ts';
import { packedSandbox } from './src/build/game/packed-sandbox.ts';
import { OUT_DIR } from './src/build/site-location.ts';
import { BUILD_TARGET } from './src/components/check/browsers.ts';

const workerSources: string[] = [];

/** Pixi imports these only on demand, and src/render/shared-renderer.ts never asks for them. */
const leaveOutUnusedPixi: Plugin = {
  name: 'framestep:unused-pixi',
  enforce: 'pre',
  resolveId: (id) =>
    /\/(WebGPURenderer|browserAll|webworkerAll)\.mjs$/.test(id)
      ? { id: 'unused', external: true, moduleSideEffects: false }
      : undefined,
};

/** What the workshop's exports are made from: the player as one page, and the engine's source. */
export default defineConfig({
  root: 'src/apps/player',
  publicDir: false,
  logLevel: 'warn',
  plugins: [
    leaveOutUnusedPixi,
    packedSandbox(workerSources),
    licences(workerSources),
    engineSource(),
    viteSingleFile(),
  ],
  build: {
    target: BUILD_TARGET,
    outDir: join(OUT_DIR, 'game'),
    emptyOutDir: true,
    modulePreload: false,
    rolldownOptions: { input: 'src/apps/player/player.html' },
  },
});
