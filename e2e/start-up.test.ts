// Start-up time rests on what a command does not load.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { makeScratchFolder } from '../apps/server/src/cli/demo/scratch-home';
import { createHome } from '../apps/server/test/home';
import { bundleServer } from '../scripts/build.mjs';
import { CLI, mustRun, serve, withStory } from './command';

const LIBRARIES = ['zod', 'hono'];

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
async function librariesLoadedBy(home, act) {
  const folder = join(home.root, 'coverage');
  await act({ env: { NODE_V8_COVERAGE: folder } });
  const scripts = readdirSync(folder)
    .flatMap((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).result)
    .map(({ url }) => basename(url));
  expect(scripts).toContainEqual(expect.stringMatching(/^main-/));
  const modules = chunks.filter(({ fileName }) => scripts.includes(fileName)).flatMap(({ moduleIds }) => moduleIds);
  return LIBRARIES.filter((library) => modules.some((id) => id.includes(`/node_modules/${library}/`)));
}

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

test('the server loads both', async () => {
  const home = await createHome();
  async function serveAndStop(options) {
    const { child, ended } = await serve(home, [], options);
    child.kill();
    await ended;
  }
  expect(await librariesLoadedBy(home, serveAndStop)).toEqual(LIBRARIES);
});
