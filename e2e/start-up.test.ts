// Start-up time rests on what a command does not load.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { makeScratchFolder } from '../apps/server/src/cli/demo/scratch-home';
import { createHome } from '../apps/server/test/home';
import { writeDailySetUp } from '../bench/daily-set-up';
import { bundleServer } from '../scripts/build.mjs';
import { CLI, mustRun, serve, withStory } from './command';

const LIBRARIES = ['zod', 'hono'];
const PARSERS_AND_STORE = [
  'zod',
  'yaml',
  'marked',
  'smol-toml',
  'jsonc-parser',
  'commander',
  'drizzle-orm',
  'better-sqlite3',
];

// Only the bundler knows what each chunk holds. Chunks are named by their content, so a second build has the same names.
let chunks;
beforeAll(async () => {
  const dist = makeScratchFolder('bindery-build-');
  const plugin = {
    name: 'list-chunks',
    generateBundle: (_, bundle) =>
      void (chunks = Object.values(bundle).map(({ fileName, moduleIds }) => ({ fileName, moduleIds }))),
  };
  await bundleServer({ dist, plugins: [plugin] }).finally(() => rmSync(dist, { recursive: true }));
  expect(readdirSync(join(dirname(CLI), 'server'))).toEqual(
    expect.arrayContaining(chunks.map(({ fileName }) => fileName)),
  );
});

/** The libraries that `act` loaded, by V8's own list of the scripts that it ran. */
async function librariesLoadedBy(home, act, libraries = LIBRARIES) {
  const folder = join(home.root, 'coverage');
  rmSync(folder, { recursive: true, force: true });
  await act({ env: { NODE_V8_COVERAGE: folder } });
  const urls = readdirSync(folder)
    .flatMap((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).result)
    .map(({ url }) => url);
  const scripts = urls.map((url) => basename(url));
  expect(scripts).toContainEqual(expect.stringMatching(/^main-/));
  const modules = chunks.filter(({ fileName }) => scripts.includes(fileName)).flatMap(({ moduleIds }) => moduleIds);
  return libraries.filter((library) => [...modules, ...urls].some((id) => id.includes(`/node_modules/${library}/`)));
}

test('every chunk is ASCII, since it is read without decoding', () => {
  const isAscii = ({ fileName }) => readFileSync(join(dirname(CLI), 'server', fileName)).every((byte) => byte < 128);
  expect(chunks.filter((chunk) => !isAscii(chunk)).map(({ fileName }) => fileName)).toEqual([]);
});

const storyHome = async () => withStory(await createHome());

test.each(['explain', 'explain --json', 'run', 'run -p hi'])(
  '"bindery %s" loads neither zod nor hono',
  async (line) => {
    const home = await storyHome();
    expect(await librariesLoadedBy(home, (options) => mustRun(home, line.split(' '), options))).toEqual([]);
  },
);

test('a .bindery.yaml has to be validated, so it loads zod', async () => {
  const home = await storyHome();
  home.write('projects/shop/.bindery.yaml', 'version: 1\nproject: { facts: { lint: ruff } }\n');
  expect(await librariesLoadedBy(home, (options) => mustRun(home, ['explain'], options))).toEqual(['zod']);
});

test('an unchanged answer loads no parser and no store, and an edit only the parser of its file', async () => {
  const home = await storyHome();
  writeDailySetUp(home);
  let printed;
  const explain = () =>
    librariesLoadedBy(
      home,
      async (options) => (printed = await mustRun(home, ['explain'], options)),
      PARSERS_AND_STORE,
    );
  const fresh = () => mustRun(home, ['explain'], { env: { BINDERY_CACHE: '0' } });
  await mustRun(home, ['run']);
  await mustRun(home, ['explain']);
  await explain();
  expect([await explain(), printed]).toEqual([[], await fresh()]);

  await mustRun(home, ['run']);
  expect(await explain()).toEqual(['better-sqlite3']);

  home.append('projects/shop/CLAUDE.md', 'One more line, to move the count of tokens.');
  expect([await explain(), printed]).toEqual([['marked', 'commander', 'drizzle-orm', 'better-sqlite3'], await fresh()]);

  await mustRun(home, ['bind', 'staging', 'server-b']);
  expect([await mustRun(home, ['explain']), await fresh()]).toEqual(
    Array(2).fill(expect.stringMatching(/server-a +not bound/)),
  );
}, 120_000);

test('the server loads both', async () => {
  const home = await createHome();
  async function serveAndStop(options) {
    const { child, ended } = await serve(home, [], options);
    child.kill();
    await ended;
  }
  expect(await librariesLoadedBy(home, serveAndStop)).toEqual(LIBRARIES);
});
