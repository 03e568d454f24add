import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'quick', include: ['{packages,apps}/*/{src,test}/**/*.test.ts'], testTimeout: 30_000 } },
      {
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
    maxWorkers: 2,
  },
});
