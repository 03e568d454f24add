import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freshness, root, run, say } from './steps.mjs';

/**
 * Libraries that most commands never call, and the zod shapes. Each is a chunk that start.cjs runs only on first use,
 * which an import cannot express in code that has to stay synchronous.
 */
const LAZY = {
  zod: /node_modules\/zod\//,
  yaml: /node_modules\/yaml\//,
  marked: /node_modules\/marked\//,
  toml: /node_modules\/smol-toml\//,
  jsonc: /node_modules\/jsonc-parser\//,
  plist: /node_modules\/(plist|xmlbuilder|@xmldom\/xmldom)\//,
  width: /node_modules\/fast-string-[\w-]+\//,
  wrap: /node_modules\/fast-wrap-ansi\//,
  stemmer: /node_modules\/stemmer\//,
  secretlint: /node_modules\/@secretlint\//,
  shapes: /packages\/schema\/src\/(?!plain|index|features\/launch-wording)/,
};

/** Writes cli.js and its chunks into `dist`. */
export async function bundleServer({ dist = join(root, 'dist'), plugins = [] } = {}) {
  const { build: bundle } = await import('rolldown');
  const dir = join(dist, 'server');
  rmSync(dir, { recursive: true, force: true });
  await bundle({
    input: { main: join(root, 'apps/server/src/cli/main.ts') },
    platform: 'node',
    plugins,
    external: [/^better-sqlite3(\/|$)/],
    preserveEntrySignatures: false,
    resolve: {
      mainFields: ['module', 'main'],
      // Its ES module build, since a CommonJS library runs as soon as it is imported.
      alias: { yaml: join(root, 'apps/server/node_modules/yaml/browser/index.js') },
    },
    // Adds a method that Bindery never calls, and would keep all of zod in the chunk that commands load.
    treeshake: { manualPureFunctions: ['extendZodWithOpenApi'] },
    transform: { target: 'node20' },
    output: {
      dir,
      // CommonJS starts markedly faster than an ES module.
      format: 'cjs',
      dynamicImportInCjs: false,
      entryFileNames: '[name]-[hash].js',
      comments: false,
      // V8 keeps a file with one wide character in two bytes for each, which made explain 5% slower.
      minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: Object.entries(LAZY).map(([name, test]) => ({ name: `lazy-${name}`, test })),
      },
    },
  });
  const main = readdirSync(dir).find((name) => name.startsWith('main-'));
  const start = readFileSync(join(root, 'scripts/start.cjs'), 'utf8').replace('MAIN_CHUNK', main);
  writeFileSync(join(dist, 'cli.js'), start, { mode: 0o755 });
}

const bundleDashboard = () =>
  run(join(root, 'apps/web/node_modules/.bin/vite'), ['build', 'apps/web', '--logLevel', 'warn']);

const COMMON = ['package.json', 'pnpm-lock.yaml', 'scripts/build.mjs', 'packages/schema'];
const PARTS = [
  {
    name: 'server',
    inputs: [...COMMON, 'scripts/start.cjs', 'packages/engine', 'apps/server/src'],
    make: bundleServer,
  },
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
