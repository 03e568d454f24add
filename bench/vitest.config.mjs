import { defineConfig } from 'vitest/config';

// Vitest only loads the TypeScript and cleans up. The measures print figures, and assert nothing about them.
export default defineConfig({
  test: {
    include: ['bench/*.measure.ts'],
    testTimeout: 1_200_000,
    fileParallelism: false,
    disableConsoleIntercept: true,
  },
});
