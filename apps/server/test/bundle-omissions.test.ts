import { ENTRY_SCHEMAS } from '@bindery/schema';
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { snapshot } from './home';
import { createWorld } from './world';

const exportOf = (world, profile, more) =>
  world.ok('POST', '/v1/bundles/export', { profile, project: 'shop', path: '~/out', id: 'copy', ...more });

test("each of a Profile's settings is exported or listed as left out, also an inherited one", async () => {
  const world = await createWorld();
  const waiver = { code: 'secret-found', at: 'native.codex.seed' };
  await world.apply({
    profiles: [
      { id: 'parent', mcp: true, native: { codex: { seed: 'one' } }, exclude: ['skill:*', 'tool:github'] },
      {
        id: 'child',
        extends: 'parent',
        persona: 'none',
        base: 'mine',
        waive: [waiver, { code: 'secret-found', at: '~/kb/a.md:3' }],
        native: { claude: { effortLevel: 'low' } },
      },
    ],
  });
  const { notes } = await exportOf(world, 'child');
  expect(notes).toEqual(
    expect.arrayContaining(
      [
        '"mcp" of profile:parent is left out',
        '"exclude" of profile:parent is left out: skill:*',
        '"persona" of profile:child is left out',
        '"base" of profile:child is left out: mine',
        '"waive" of profile:child is left out: the bundle has no ~/kb/a.md:3',
      ].map((text) => expect.stringContaining(text)),
    ),
  );
  expect(parse(readFileSync(world.path('out/bundle.toml'), 'utf8'))).toMatchObject({
    native: { claude: { effortLevel: 'low' }, codex: { seed: 'one' } },
    exclude: ['tool:github'],
    waive: [waiver],
  });
  expect((await world.ok('POST', '/v1/bundles/check', { path: '~/out' })).valid).toBe(true);
});

const waive = [{ code: 'secret-found', at: 'elsewhere' }];
const shared = { tags: ['a-tag'], waive };
const reach = { unlessLoaded: true, within: 'project:docs' };
/** For each list, an entry that the View selects, and then the changes that give it each of its other fields. */
const SAMPLES = {
  resources: [
    { id: 'it', purpose: 'One' },
    { ...shared, type: 'db', name: 'It', purpose: 'Two', facts: { a: 1 }, endpoint: 'db:1', ssh: 'server-a' },
    { credential: { provider: 'env', ref: 'KEY' }, lastVerified: '2026-12-24', staleAfterDays: 5 },
    { instructions: ['spare'], knowledge: ['spare'], tools: ['spare'] },
  ],
  instructions: [
    { id: 'it', text: 'One.' },
    { ...shared, ...reach, text: 'Two.', load: 'on-demand', priority: -9, keywords: ['k'], globs: ['*.k'] },
    { path: '~/texts/one.md', fillsGap: 'claude', harnesses: ['claude'] },
  ],
  knowledge: [
    { id: 'it', path: '~/texts/one.md' },
    {
      ...shared,
      path: '~/texts',
      uri: 'https://example.test/',
      mcpResource: 'a://b',
      description: 'D',
      load: 'always',
    },
  ],
  skills: [
    { id: 'it', path: '~/skills/one' },
    { ...shared, ...reach, path: '~/skills/two', harnesses: ['claude'] },
  ],
  tools: [
    { id: 'it', mcp: { command: 'node' } },
    { ...shared, ...reach, mcp: { command: 'sh' }, native: { harness: 'claude', name: 'wiki' }, cli: 'jq' },
    { description: 'D', autoApprove: true, required: true, modeCompatibility: ['local'], harnesses: ['claude'] },
  ],
  projects: [
    { id: 'it', root: '~/projects/shop' },
    { ...shared, bindings: { db: 'server-b' }, env: { A: 'b' }, facts: { a: 'b' }, related: { shop: 'sells' } },
    { instructions: ['spare'], knowledge: ['spare'], skills: ['spare'], tools: ['spare'] },
  ],
  profiles: [
    { id: 'it', include: ['resource:it', 'instruction:it', 'knowledge:it', 'skill:it', 'tool:it', 'tag:last'] },
    { ...shared, harness: 'codex', model: 'm', extends: 'reviewer', include: ['tool:spare'], exclude: ['tool:it'] },
    {
      onDemand: ['resource:it'],
      switchOff: { skills: ['ship'] },
      tokenBudget: 9000,
      native: { codex: { a: 1 } },
      base: 'mine',
      persona: 'none',
    },
    {
      warmup: { prompt: 'Read.' },
      mcp: true,
      workspace: 'thread',
      permissions: 'ask',
      expose: true,
      calls: ['reviewer'],
    },
  ],
};
const ONE_OF = ['text', 'path', 'uri', 'mcpResource', 'mcp', 'native', 'cli'];
// These say only which entry is meant, or that it is selected.
const NOT_CONTENT = ['id', 'root', 'global'];

test.each(Object.keys(ENTRY_SCHEMAS))(
  'every field of %s changes the bundle, or is named in its notes',
  async (list) => {
    const world = await createWorld();
    world.write('texts/one.md', 'From a file.');
    world.write('.claude.json', { mcpServers: { wiki: { command: 'cat' } } });
    for (const name of ['one', 'two', 'spare'])
      world.write(`skills/${name}/SKILL.md`, `---\nname: ${name}\ndescription: Does ${name}\n---\n`);
    await world.apply({
      instructions: [
        { id: 'spare', text: 'Spare.' },
        { id: 'last', text: 'Last.', tags: ['last'] },
      ],
      knowledge: [{ id: 'spare', uri: 'https://example.test/spare' }],
      skills: [{ id: 'spare', path: '~/skills/spare' }],
      tools: [{ id: 'spare', cli: 'rg' }],
    });
    await world.apply(Object.fromEntries(Object.entries(SAMPLES).map(([name, [entry]]) => [name, [entry]])));
    async function exported(folder) {
      const { notes } = await exportOf(world, 'it', { project: 'it', path: `~/out/${folder}` });
      return { notes, files: snapshot(world.path(`out/${folder}`)) };
    }
    const before = await exported('before');
    const [entry, ...more] = SAMPLES[list];
    const changes = Object.assign({}, ...more);
    for (const field of Object.keys(ENTRY_SCHEMAS[list].shape).filter((name) => !NOT_CONTENT.includes(name))) {
      expect(changes, 'a new field needs a sample here').toHaveProperty(field);
      const others = Object.entries(entry).filter(([name]) => !(ONE_OF.includes(field) && ONE_OF.includes(name)));
      await world.apply({ [list]: [{ ...Object.fromEntries(others), [field]: changes[field] }] });
      const { notes, files } = await exported(field);
      const isListed = notes.some((note) => !before.notes.includes(note) && note.includes('left out'));
      expect(isListed || JSON.stringify(files) !== JSON.stringify(before.files), field).toBe(true);
    }
  },
);

test('an empty folder is filled and not replaced, and one that holds a hidden file is refused', async () => {
  const world = await createWorld();
  mkdirSync(world.path('out'), { mode: 0o700 });
  const { ino, mode } = statSync(world.path('out'));
  await exportOf(world, 'coder');
  expect(statSync(world.path('out'))).toMatchObject({ ino, mode });
  expect(readdirSync(world.path('out'))).toContain('bundle.toml');

  world.write('used/.mine', 'Mine');
  await expect(exportOf(world, 'coder', { path: '~/used' })).rejects.toThrow('folder-in-use');
  expect(readdirSync(world.path('used'))).toEqual(['.mine']);
});

test('of two bundles with one id, the one in the named folder is removed', async () => {
  const world = await createWorld();
  for (const id of ['one', 'two']) {
    world.write(`${id}/bundle.toml`, `id = "${id}"`);
    await world.ok('POST', '/v1/bundles', { path: `~/${id}` });
  }
  const remove = (folder) => world.call('DELETE', `/v1/bundles/one?path=${world.path(folder)}`);
  expect((await remove('two')).body.code).toBe('bundle-changed');
  world.write('two/bundle.toml', 'id = "one"\n');
  expect((await remove('two')).status).toBe(204);
  expect(await world.get('/v1/bundles')).toMatchObject({ total: 1, items: [{ path: world.path('one') }] });
});
