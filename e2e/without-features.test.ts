// The server is built from the same sources, with some features taken out of the two lists.
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { makeScratchFolder } from '../apps/server/src/cli/demo/scratch-home';
import { storyManifest } from '../apps/server/test/home';
import { bundleServer } from '../scripts/build.mjs';
import { root } from '../scripts/steps.mjs';
import { bindery, CLI, mustRun, serve } from './command';
import { realHome, textOf } from './real';

const REMOVED = ['bases', 'sync'];
const LISTS = ['apps/server/src/features/index.ts', 'packages/schema/src/features/index.ts'];

/** Takes out each line that imports or exports from the feature, and then its entry in the list. */
const withoutFeature = (source, name) =>
  source
    .replaceAll(new RegExp(`^(import|export) .* from '\\./${name}';\n`, 'gm'), '')
    .replace(new RegExp(`(?<=\\[[^\\]]*)\\b${name}(Feature)?\\b,?`), '');

const folder = makeScratchFolder('bindery-build-');
const cli = join(folder, 'dist/cli.js');
let bundled;

beforeAll(async () => {
  mkdirSync(join(folder, 'dist'));
  for (const name of ['node_modules', 'drizzle', 'examples']) symlinkSync(join(root, name), join(folder, name));
  const plugin = {
    name: 'without-features',
    transform: (source, id) =>
      LISTS.some((list) => id.endsWith(list)) ? REMOVED.reduce(withoutFeature, source) : null,
    buildEnd() {
      bundled = [...this.getModuleIds()];
    },
  };
  await bundleServer({ dist: join(folder, 'dist'), plugins: [plugin] });
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function storyHome() {
  const home = await realHome();
  await mustRun(home, ['apply', '-'], { input: storyManifest, cli });
  return home;
}

test('none of their code is in the build', () => {
  const codeOf = (name) => bundled.filter((id) => new RegExp(`/src/features/${name}[/.]`).test(id));
  expect(REMOVED.flatMap(codeOf)).toEqual([]);
  expect(codeOf('workspaces')).not.toEqual([]);
});

test('explain predicts what the full build does, and a launch delivers it', async () => {
  const home = await storyHome();
  const planOf = async (built) => JSON.parse(await mustRun(home, ['explain', '--json'], { cli: built })).plan;
  const plan = await planOf(cli);
  expect(plan).toEqual(await planOf(CLI));
  expect(await mustRun(home, ['run', '-p', 'hi'], { cli })).toContain('MOCK_OK');
  expect(textOf(home.requests[0])).toContain('staging is server-a');
});

test('a bundle, whose manifest may name a base, is still checked', async () => {
  const home = await storyHome();
  home.write('agent/bundle.toml', 'id = "agent"');
  expect(JSON.parse(await mustRun(home, ['bundle', 'check', home.path('agent'), '--json'], { cli })).id).toBe('agent');
});

test('the API explains and launches', async () => {
  const server = await serve(await storyHome(), [], { cli });
  expect((await server.explain('project=shop')).plan.text).toContain('staging is server-a');
  expect(await server.launch({ project: 'shop', profile: 'coder' })).toMatchObject({ status: 'succeeded' });
  expect((await server.call('GET', '/v1/workspaces')).status).toBe(200);
});

test.each([
  [['base', 'list'], "unknown command 'base'"],
  [['sync', 'cursor'], "unknown command 'sync'"],
  [['run', '--base', 'none', '-p', 'hi'], "unknown option '--base'"],
])('%j works only in the full build', async (args, complaint) => {
  const home = await storyHome();
  expect(await bindery(home, args, { cli })).toMatchObject({ code: 2, stderr: expect.stringContaining(complaint) });
  await mustRun(home, args);
});

test('their routes and fields are gone, and no others', async () => {
  async function surfaceOf(built) {
    const home = await storyHome();
    const server = await serve(home, [], { cli: built });
    const statusOf = async (...request) => (await server.call(...request)).status;
    const schema = JSON.parse(await mustRun(home, ['schema', 'catalog'], { cli: built }));
    return {
      paths: Object.keys((await server.get('/v1/openapi.json')).paths),
      fields: Object.keys(schema.properties.profiles.items.properties),
      statuses: [
        await statusOf('GET', '/v1/bases'),
        await statusOf('POST', '/v1/sync', { project: 'shop', hosts: ['cursor'] }),
        await statusOf('PUT', '/v1/profiles/warm', { base: 'default' }),
        await statusOf('POST', '/v1/launches?wait=true', {
          project: 'shop',
          profile: 'coder',
          prompt: 'hi',
          base: 'none',
        }),
      ],
    };
  }
  const [full, reduced] = [await surfaceOf(CLI), await surfaceOf(cli)];
  const lost = (key) => full[key].filter((name) => !reduced[key].includes(name)).sort();
  const theirs = full.paths.filter((path) => REMOVED.includes(path.split('/')[2])).sort();
  expect(theirs).toEqual(expect.arrayContaining(REMOVED.map((name) => `/v1/${name}`)));
  expect(lost('paths')).toEqual(theirs);
  expect(lost('fields')).toEqual(['base', 'warmup']);
  expect(full.statuses).toEqual([200, 200, 201, 201]);
  expect(reduced.statuses).toEqual([404, 404, 422, 422]);
});
