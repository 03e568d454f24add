import { defineConfig } from 'vitest/config';

// Vitest loads the TypeScript and cleans up. This is no part of the suite, since it rewrites the images in docs/.
export default defineConfig({ test: { include: ['e2e/screenshots/take.ts'], testTimeout: 180_000 } });
