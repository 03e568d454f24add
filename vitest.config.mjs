import { defineConfig } from 'vitest/config';

const SOLID = `${import.meta.dirname}/apps/web/node_modules/solid-js`;

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'quick', include: ['{packages/*,apps/server}/{src,test}/**/*.test.ts'], testTimeout: 30_000 },
      },
      {
        // Under Node, Solid would give its build for servers, in which nothing reacts.
        resolve: {
          alias: [
            { find: /^solid-js$/, replacement: `${SOLID}/dist/solid.js` },
            { find: 'solid-js/store', replacement: `${SOLID}/store/dist/store.js` },
          ],
        },
        test: {
          name: 'quick-web',
          include: ['apps/web/{src,test}/**/*.test.ts'],
          setupFiles: ['apps/web/test/browser-globals.ts'],
          server: { deps: { inline: [/solid-js/] } },
          testTimeout: 30_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: ['e2e/*.test.ts', 'e2e/faults/*.test.ts'],
          maxConcurrency: 2,
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      { test: { name: 'packaging', include: ['e2e/packaging/*.test.ts'], testTimeout: 600_000, hookTimeout: 600_000 } },
    ],
    // Harnesses spend much of their time waiting, so a third worker keeps two cores busy.
    maxWorkers: 3,
    // Each test has its own home, store and server, so files can share a worker's loaded code.
    isolate: false,
  },
});
