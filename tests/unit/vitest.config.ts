import { defineConfig } from 'vitest/config';
import { virtualModules } from '../../src/build/virtual-modules.ts';

/** Tests that stub globals, or load modules that keep state. Each file gets a process of its own. */
const ISOLATED = [
  '{classroom,state,storage}/**/*.test.ts',
  'grading/budget.test.ts',
  'sandbox/watchdog.test.ts',
];

export default defineConfig({
  plugins: [virtualModules()],
  test: {
    name: 'unit',
    testTimeout: 60_000,
    projects: [
      // The rest share the course, the compiler and a sandbox, which take seconds to load.
      { test: { name: 'shared', include: ['**/*.test.ts'], exclude: ISOLATED, isolate: false } },
      { test: { name: 'isolated', include: ISOLATED } },
    ],
  },
});
