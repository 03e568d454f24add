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

/**
 * What Bindery runs before a session, by the files that are imported on the way. Each set becomes one chunk, without what an
 * earlier set has. Left to the bundler they would be about eighty, and loading each costs time.
 */
const START_UP = {
  kept: ['cli/print-kept.ts'],
  store: ['db/fingerprint.ts'],
  view: ['cli/run-command.ts', 'cli/with-app.ts', 'cli/explain.ts'],
  launch: ['cli/run.ts', 'cli/shim.ts', 'cli/session-hook.ts'],
};

/** The modules that are loaded with a file. `chunks` are those of a build that has no groups for start-up. */
function modulesLoadedWith(files, chunks) {
  const paths = files.map((file) => join(root, 'apps/server/src', file));
  const loaded = new Set(chunks.filter(({ moduleIds }) => moduleIds.some((id) => paths.includes(id))));
  for (const { imports } of loaded)
    for (const chunk of chunks)
      if (imports.includes(chunk.fileName) && !chunk.name.startsWith('lazy-')) loaded.add(chunk);
  return new Set([...loaded].flatMap(({ moduleIds }) => moduleIds));
}

const outputOptions = (dir, groups) => ({
  dir,
  // CommonJS starts markedly faster than an ES module.
  format: 'cjs',
  dynamicImportInCjs: false,
  entryFileNames: '[name]-[hash].js',
  comments: false,
  // start.cjs calls each chunk. Adding this there would copy the whole text.
  postBanner: '(function (exports, require, module, __dirname, __filename) {',
  postFooter: '})',
  minify: {
    compress: false,
    // Less to read and to intern. A stack trace still names each function.
    mangle: { keepNames: { function: true, class: true } },
    // start.cjs reads chunks as Latin-1, which needs no decoding and takes V8 one byte for each character.
    codegen: { removeWhitespace: false, asciiOnly: true },
  },
  codeSplitting: { includeDependenciesRecursively: false, groups },
});

/** Writes cli.js and its chunks into `dist`. */
export async function bundleServer({ dist = join(root, 'dist'), plugins = [] } = {}) {
  const { rolldown } = await import('rolldown');
  const dir = join(dist, 'server');
  rmSync(dir, { recursive: true, force: true });
  const bundle = await rolldown({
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
    // Some files that are imported on demand share a chunk with their importer, on purpose.
    checks: { ineffectiveDynamicImport: false },
  });
  const lazy = Object.entries(LAZY).map(([name, test]) => ({ name: `lazy-${name}`, test }));
  const { output: chunks } = await bundle.generate(outputOptions(dir, lazy));
  const startUp = Object.entries(START_UP).map(([name, files]) => {
    const modules = modulesLoadedWith(files, chunks);
    return { name: `start-${name}`, test: (id) => modules.has(id) };
  });
  await bundle.write(outputOptions(dir, [...lazy, ...startUp]));
  await bundle.close();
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
