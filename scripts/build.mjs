import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { freshness, root, run, say } from './steps.mjs';

async function bundleServer() {
  const esbuild = await import('esbuild');
  const outfile = join(root, 'dist/cli.js');
  await esbuild.build({
    entryPoints: [join(root, 'apps/server/src/cli/main.ts')],
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    // CommonJS starts markedly faster than an ES module.
    format: 'cjs',
    mainFields: ['module', 'main'],
    external: ['better-sqlite3'],
    define: { 'import.meta.dirname': '__dirname' },
    banner: { js: '#!/usr/bin/env node' },
    minifyWhitespace: true,
    minifySyntax: true,
    logLevel: 'warning',
  });
  chmodSync(outfile, 0o755);
}

const bundleDashboard = () =>
  run(join(root, 'apps/web/node_modules/.bin/vite'), ['build', 'apps/web', '--logLevel', 'warn']);

const COMMON = ['package.json', 'pnpm-lock.yaml', 'scripts/build.mjs', 'packages/schema'];
const PARTS = [
  { name: 'server', inputs: [...COMMON, 'packages/engine', 'apps/server/src'], make: bundleServer },
  { name: 'dashboard', inputs: [...COMMON, 'apps/web'], make: bundleDashboard },
];

export async function build() {
  for (const { name, inputs, make } of PARTS) {
    const stamp = freshness(`dist/.built-${name}`, inputs);
    if (stamp.current) continue;
    say(`Building the ${name}.`);
    await make();
    stamp.record();
  }
}
