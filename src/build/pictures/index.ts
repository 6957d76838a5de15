import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { build } from 'vite';
import { virtualModules } from '../virtual-modules.ts';

const BUNDLE = 'dist/pictures';

/** Draws the lessons' pictures, in a process of its own: the globals it sets would mislead Astro. */
export async function buildPictures(): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [virtualModules()],
    ssr: { noExternal: true },
    // The art is loaded from files, so its addresses are their paths.
    experimental: { renderBuiltUrl: (file) => resolve(BUNDLE, file) },
    build: { ssr: 'src/apps/pictures/main.ts', ssrEmitAssets: true, outDir: BUNDLE },
  });
  execFileSync(process.execPath, ['src/build/pictures/save.ts', resolve(BUNDLE, 'main.js')], {
    stdio: 'inherit',
  });
}
