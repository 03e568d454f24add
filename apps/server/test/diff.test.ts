import { cpSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commitAll, createHome, GITHUB_TOKEN, knownToken } from './home';
import { vaultWorld } from './vault-world';
import { createWorld, serveInProcess } from './world';

const causes = ({ changes }) =>
  Object.fromEntries(changes.map(({ key, change, cause }) => [key, `${change} by ${cause.code}`]));

const differingFiles = ({ native }) => native.filter(({ change, kind }) => change !== 'same' && kind !== 'config');
const againstNow = (client, { id }, more = '') => client.get(`/v1/diff?a=launch:${id}&b=now${more}`);

async function againstChild(world, fields) {
  await world.apply({ profiles: [{ id: 'child', extends: 'coder', ...fields }] });
  return world.get('/v1/diff?a=coder&b=child');
}

test('a file that was missing at the launch is not said to be missing now', async () => {
  const world = await createWorld();
  await world.apply({ instructions: [{ id: 'late', path: '~/late.md', global: true }] });
  const launch = await world.launch({ profile: 'coder' });
  world.write('late.md', 'Here now.');
  expect((await againstNow(world, launch)).changes).toMatchObject([
    { change: 'added', cause: { code: 'file', message: 'on the first side, ~/late.md does not exist' } },
  ]);
});

test('two Profiles differ by their selector, and their harnesses by native files', async () => {
  const diff = await (await createWorld()).anonymous.get('/v1/diff?a=coder&b=reviewer');
  expect(diff.changes).toMatchObject([
    {
      key: 'instruction:server-a-deploy',
      change: 'removed',
      cause: { code: 'profile', message: 'profile:reviewer excludes tag:deploy' },
    },
  ]);
  expect(diff.summary).toMatchObject({
    added: 0,
    removed: 1,
    changed: 0,
    unchanged: 9,
    tokens: diff.b.tokens - diff.a.tokens,
  });
  expect(diff.settings).toEqual([
    { field: 'harness', a: 'claude', b: 'codex', cause: 'profile' },
    { field: 'exclude', a: null, b: '["tag:deploy"]', cause: 'profile' },
  ]);
  expect(JSON.stringify(diff)).not.toMatch(/imperative|Prices are/);
});

test('two harnesses are shown side by side', async () => {
  const text = await (await createWorld()).get('/v1/diff?a=coder@claude&b=coder@codex&format=text');
  expect(text).toMatch(/- +CLAUDE.md +loaded +ignored +Codex does not read this file/);
  expect(text).toMatch(/\+ +AGENTS.md +shadowed +shadowed by CLAUDE.md +loaded/);
});

test('a past launch against now names the cause of each change', async () => {
  const world = await createWorld();
  const { id } = await world.launch({ profile: 'coder' });
  expect((await world.get(`/v1/diff?a=launch:${id}&b=now`)).changes).toEqual([]);

  world.write('notes/conventions.md', 'Sign every commit.');
  world.write('projects/shop/CLAUDE.md', 'Prices are in euros.');
  await world.patch('tools/docs', { mcp: { args: ['other'] } });
  await world.patch('profiles/coder', { exclude: ['tool:github'] });
  await world.ok('POST', '/v1/overlays', { project: 'shop', ttl: '1h', bindings: { staging: 'server-b' } });
  const diff = await world.get(`/v1/diff?a=launch:${id}&b=coder`);
  expect(causes(diff)).toEqual({
    'binding:staging': 'changed by session',
    'resource:server-a': 'removed by session',
    'resource:server-b': 'added by session',
    'instruction:server-a-limits': 'removed by session',
    'instruction:server-a-deploy': 'removed by session',
    'instruction:conventions': 'changed by file',
    'tool:docs': 'changed by catalog',
    'tool:github': 'removed by profile',
  });
  expect(diff.native.filter(({ change }) => change !== 'same')).toMatchObject([
    { path: `${world.shop}/CLAUDE.md`, change: 'changed' },
  ]);
});

test('an unknown side is named', async () => {
  const { call } = await createWorld();
  expect((await call('GET', '/v1/diff?a=coder&b=coder@codx')).body).toMatchObject({
    field: 'b',
    fix: 'Did you mean "codex"?',
  });
  expect((await call('GET', '/v1/diff?a=launch:x&b=coder')).body).toMatchObject({ field: 'a', code: 'launch-unknown' });
});

test('"now" beside no launch says what it stands for', async () => {
  const { body } = await (await createWorld()).call('GET', '/v1/diff?a=coder&b=now');
  expect(body).toMatchObject({ field: 'b', fix: expect.stringContaining('launch:ID') });
});

describe('the cause', () => {
  test('is the harness for a file that one of them loads by itself', async () => {
    const world = await createWorld();
    await world.apply({ instructions: [{ id: 'house', path: 'project:CLAUDE.md', global: true }] });
    expect((await world.get('/v1/diff?a=coder@claude&b=coder@codex')).changes).toMatchObject([
      {
        key: 'instruction:house',
        cause: { code: 'harness', message: 'Claude Code loads it by itself, and Codex gets it from Bindery' },
      },
    ]);
  });

  test('is the Profile for a persona and for its MCP server, and the harness for a section of a persona', async () => {
    const world = await vaultWorld();
    world.put('persona/SOUL.md', 'Be brief.\n\n## For Codex\nUse apply_patch.\n');
    const without = await againstChild(world, { persona: 'none' });
    expect(causes(without)).toEqual({ 'instruction:persona/soul': 'removed by profile' });
    expect(causes(await againstChild(world, { mcp: true }))).toEqual({ 'tool:bindery': 'added by profile' });
    const harnesses = await world.get('/v1/diff?a=coder@claude&b=coder@codex');
    expect(causes(harnesses)).toEqual({ 'instruction:persona/soul': 'changed by harness' });
  });

  test('is the harness for a file that it cuts, and no edit', async () => {
    const world = await createWorld();
    rmSync(world.path('projects/shop/CLAUDE.md'));
    world.write('projects/shop/AGENTS.md', 'A rule of the house.\n'.repeat(3400));
    const diff = await world.get('/v1/diff?a=coder@opencode&b=coder@codex');
    expect(differingFiles(diff)).toMatchObject([
      { change: 'changed', cause: { code: 'harness', message: expect.stringContaining('bytes fit') }, values: [] },
    ]);
  });

  test("is the Profile for a file that its settings cut, and for a harness's own server that it excludes", async () => {
    const world = await createWorld();
    world.write('.claude.json', { mcpServers: { own: { command: 'true' } } });
    await world.apply({ tools: [{ id: 'own', native: { harness: 'claude', name: 'own' } }] });
    expect(differingFiles(await againstChild(world, { exclude: ['tool:own'] }))).toMatchObject([
      { name: 'own', cause: { code: 'profile' } },
    ]);
    await world.patch('profiles/coder', { harness: 'codex' });
    expect(
      differingFiles(await againstChild(world, { native: { codex: { project_doc_max_bytes: 10 } } })),
    ).toMatchObject([{ b: { status: 'truncated' }, cause: { code: 'profile' } }]);
  });

  test('is the entry when a new tag brings it under an old selector', async () => {
    const world = await createWorld();
    await world.patch('profiles/coder', { exclude: ['tag:deploy'] });
    const launch = await world.launch({ profile: 'coder' });
    await world.patch('instructions/server-a-limits', { tags: ['deploy'] });
    const diff = await againstNow(world, launch);
    expect(causes(diff)).toEqual({ 'instruction:server-a-limits': 'removed by catalog' });
    expect(diff.changes[0].values[0]).toEqual({ field: 'tags', a: null, b: '["deploy"]' });
  });

  test("is the folder for all that another project lacks, that project's memory included", async () => {
    const world = await vaultWorld();
    const { id } = await world.note('The port is 8080', { project: 'shop' });
    await world.ok('POST', `/v1/memory/${id}/promote`, { to: 'core' });
    await world.apply({ projects: [{ id: 'blog', root: '~/kb' }] });
    const diff = await againstNow(world, await world.launch({ profile: 'coder', project: 'shop' }), '&project=blog');
    expect(causes(diff)).toHaveProperty('instruction:memory/project');
    const codes = [...diff.settings.map(({ cause }) => cause), ...diff.changes.map(({ cause }) => cause.code)];
    expect(new Set(codes)).toEqual(new Set(['folder']));
  });

  test("is the session for what a launch's prompt, notes and bindings brought", async () => {
    const world = await createWorld();
    await world.apply({
      instructions: [{ id: 'db', text: 'Back up.', global: true, load: 'on-demand', keywords: ['migrate'] }],
    });
    const overlay = { notes: ['No deploys.'], bindings: { staging: { resource: 'server-a', note: 'Shared today' } } };
    const launch = await world.launch({ profile: 'coder', prompt: 'Migrate the orders', overlay });
    expect(causes(await againstNow(world, launch))).toEqual({
      'instruction:db': 'changed by session',
      'note:1': 'removed by session',
      'binding:staging': 'changed by session',
    });

    await world.ok('POST', '/v1/overlays', { project: 'shop', ttl: '1h', notes: ['The disk is full.'] });
    const notesAgainstNow = async (from) =>
      (await againstNow(world, from)).changes
        .filter(({ key }) => key.startsWith('note:'))
        .map(({ change, a, b }) => `${change} ${(a ?? b).provenance[0].value}`)
        .sort();
    expect(await notesAgainstNow(launch)).toEqual(['added The disk is full.', 'removed No deploys.']);
    const later = await world.launch({ profile: 'coder', overlay });
    await world.ok('POST', '/v1/overlays', { project: 'shop', ttl: '1h', notes: ['Use the replica.'] });
    expect(await notesAgainstNow(later)).toEqual(['added Use the replica.', 'removed No deploys.']);
  });
});

test('a file that loads lazily is a difference, and so is an edit to it', async () => {
  const world = await createWorld();
  const before = await world.launch({ profile: 'coder' });
  const path = world.write('projects/shop/src/CLAUDE.md', 'Use tabs.');
  expect(differingFiles(await againstNow(world, before))).toMatchObject([
    { path, change: 'added', cause: { code: 'file' }, values: [{ field: 'file', a: null }] },
  ]);
  const harnesses = differingFiles(await world.get('/v1/diff?a=coder@claude&b=coder@codex'));
  expect(harnesses.find((row) => row.path === path)).toMatchObject({ change: 'removed', cause: { code: 'harness' } });

  const after = await world.launch({ profile: 'coder' });
  world.write('projects/shop/src/CLAUDE.md', 'Use spaces.');
  expect(await againstNow(world, after, '&format=text')).toMatch(
    /~ +src\/CLAUDE.md .*file: it was edited\n +file: 9 bytes, hash \w+ → 11 bytes, hash \w+/,
  );
});

test('the settings that features add to a Profile are listed, and the headline counts them', async () => {
  const world = await createWorld();
  expect((await againstChild(world, { workspace: 'thread', base: 'default' })).settings).toEqual([
    { field: 'base', a: null, b: 'default', cause: 'profile' },
    { field: 'workspace', a: null, b: 'thread', cause: 'profile' },
  ]);
  expect(await world.get('/v1/diff?a=coder&b=child&format=text')).toMatch(
    /0 changed, 2 settings differ[^]*workspace +profile +unset → thread/,
  );
});

test('the terminal shows old and new values', async () => {
  const world = await createWorld();
  const launch = await world.launch({ profile: 'coder' });
  await world.patch('tools/docs', { mcp: { args: ['other'] } });
  await world.patch('instructions/server-a-limits', { text: 'Keep it small.' });
  await world.patch('projects/shop', { facts: { test: 'vitest' } });
  world.append('notes/conventions.md', 'Sign \x1b[31mevery commit.\n');
  const text = await againstNow(world, launch, '&format=text');
  expect(text).toContain('mcp.args: ["docs"] → ["other"]');
  expect(text).toContain('text: Do not run large models or high-memory services on server-a. → Keep it small.');
  expect(text).toContain('value: pytest → vitest');
  expect(text).toContain('+ Sign \uFFFD[31mevery commit.');
});

test("no secret is recorded or shown, and a file's text needs the token", async () => {
  const world = await vaultWorld();
  const server = (value) => ({ mcpServers: { own: { command: 'true', args: [value], env: { KEY: value } } } });
  world.write('.claude.json', server('CANARY-one'));
  world.write('projects/shop/src/CLAUDE.md', `Use ${knownToken()}`);
  world.write('.claude/skills/one/SKILL.md', '---\nname: PRIVATE-name\ndescription: PRIVATE one\n---\n');
  await world.apply({ tools: [{ id: 'own', global: true, native: { harness: 'claude', name: 'own' } }] });
  const launches = [await world.launch({ profile: 'coder' }), await world.launch({ profile: 'reviewer' })];
  world.write('.claude.json', server('CANARY-two'));
  world.write('.claude/skills/one/SKILL.md', '---\nname: PRIVATE-name\ndescription: PRIVATE two\n---\n');
  world.put('persona/SOUL.md', `PRIVATE ${knownToken()}`);
  world.write('notes/conventions.md', 'PRIVATE notes');

  const stored = world.server.app.db.$client.prepare('SELECT body FROM views').pluck().all();
  const [native, borrowed] = await Promise.all(launches.map((launch) => againstNow(world, launch)));
  const hidden = [{ field: 'definition', a: '[hidden]', b: '[hidden, and different]' }];
  expect(native.native.find(({ name }) => name === 'own')).toMatchObject({ change: 'changed', values: hidden });
  expect(borrowed.changes.find(({ key }) => key === 'tool:own')).toMatchObject({
    cause: { code: 'file' },
    values: hidden,
  });
  for (const secret of ['CANARY', GITHUB_TOKEN, knownToken()])
    expect(JSON.stringify([stored, native, borrowed])).not.toContain(secret);
  expect(JSON.stringify(native)).toContain('PRIVATE two');

  const open = await againstNow(world.anonymous, launches[0]);
  expect(open.summary).toEqual(native.summary);
  expect(JSON.stringify([open, await againstNow(world.anonymous, launches[0], '&format=text')])).not.toContain(
    'PRIVATE',
  );
  expect(await world.anonymous.get(`/v1/views/${launches[0].viewId}`)).not.toHaveProperty('inputs');
});

test('a secret in a catalog file is redacted in the fields that a diff shows', async () => {
  const world = await createWorld();
  const launch = await world.launch({ profile: 'coder' });
  const secret = knownToken();
  world.write('.config/bindery/catalog.yaml', {
    version: 1,
    tools: [{ id: 'mine', global: true, mcp: { command: 'true', args: ['--key', secret], env: { KEY: secret } } }],
    instructions: [{ id: 'mine', global: true, text: `Use ${secret}` }],
    profiles: [{ id: 'child', extends: 'coder', native: { claude: { env: { KEY: secret } } } }],
  });
  world.write('projects/shop/.bindery.yaml', { version: 1, project: { facts: { key: secret } } });
  const diff = await world.get(`/v1/diff?a=launch:${launch.id}&b=child`);
  expect(Object.keys(causes(diff)).sort()).toEqual(['fact:key', 'instruction:mine', 'tool:mine']);
  expect(diff.settings).toMatchObject([{ field: 'native', b: expect.stringContaining('[redacted]') }]);
  expect(JSON.stringify(diff)).not.toContain(secret);
});

describe('a launch is compared with where its folder is today', () => {
  async function launchIn(folder, more = {}) {
    const world = await createWorld();
    world.write('projects/shop/api/CLAUDE.md', 'Version the routes.');
    commitAll(world);
    await world.patch('profiles/coder', { mcp: true });
    return { world, launch: await world.launch({ profile: 'coder', cwd: join(world.shop, folder), ...more }) };
  }

  async function expectOnlyFolderDiffers(world, launch, folder) {
    const diff = await againstNow(world, launch);
    expect(diff.settings).toEqual([{ field: 'folder', a: launch.cwd, b: folder, cause: 'folder' }]);
    expect([...diff.changes, ...differingFiles(diff)]).toEqual([]);
  }

  test.each([
    ['thread', ''],
    ['thread', 'api'],
    ['assistant', 'api'],
  ])('after a %s workspace in "%s"', async (workspace, folder) => {
    const { world, launch } = await launchIn(folder, { workspace });
    await expectOnlyFolderDiffers(world, launch, join(world.shop, folder));
    world.write('projects/shop/CLAUDE.md', 'Prices are in euros.');
    expect(differingFiles(await againstNow(world, launch))).toMatchObject([
      { path: `${world.shop}/CLAUDE.md`, change: 'changed', cause: { code: 'file' } },
    ]);
  });

  test.each([
    ['', 'none'],
    ['api', 'none'],
    ['api', 'thread'],
  ])('after a move and the relink that it asks for, in "%s" with the workspace %s', async (folder, workspace) => {
    const { world, launch } = await launchIn(folder, { workspace });
    const moved = world.path('projects/shop-2');
    renameSync(world.shop, moved);
    const { body } = await world.call('GET', `/v1/diff?a=launch:${launch.id}&b=now`);
    expect(body.fix).toBe('Run "bindery relink shop" in its new folder.');
    expect((await world.get(`/v1/diff?a=launch:${launch.id}&b=launch:${launch.id}`)).changes).toEqual([]);
    await world.ok('POST', '/v1/projects/shop/relink', { cwd: moved });
    await expectOnlyFolderDiffers(world, launch, join(moved, folder));
  });

  test('after its subfolder was deleted', async () => {
    const { world, launch } = await launchIn('api');
    rmSync(join(world.shop, 'api'), { recursive: true });
    expect((await againstNow(world, launch)).b.project.cwd).toBe(world.shop);
  });

  test('in its own project, where two share a folder', async () => {
    const world = await createWorld();
    await world.apply({ projects: [{ id: 'shop-prod', root: world.shop }] });
    const diff = await againstNow(world, await world.launch({ profile: 'coder', project: 'shop-prod' }));
    expect([diff.b.project.id, diff.changes]).toEqual(['shop-prod', []]);
  });
});

test('a launch of an earlier release is compared by what it sent, and the diff says so', async () => {
  const home = await createHome();
  const release = join(import.meta.dirname, 'fixtures/releases/0.1.0');
  cpSync(join(release, 'bindery.db'), join(home.stateDir, 'bindery.db'));
  const world = await serveInProcess(home);
  await world.patch('projects/shop', { root: home.shop, facts: { test: 'vitest' } });
  await world.patch('tools/docs', { mcp: { args: ['other'] } });
  const launches = JSON.parse(readFileSync(join(release, 'answers.json'), 'utf8'))['/v1/launches'].items;
  expect((await againstNow(world, launches[0])).changes.find(({ key }) => key === 'env:REGION')).toMatchObject({
    change: 'removed',
    values: [{ a: '[not recorded]', b: null }],
  });
  for (const launch of launches) {
    const diff = await againstNow(world, launch);
    expect(diff.caveat).toContain('earlier release');
    expect(diff.changes.find(({ key }) => key === 'fact:test')).toMatchObject({
      cause: { code: 'catalog' },
      values: [{ field: 'content', a: '- test: pytest', b: '- test: vitest' }],
    });
    expect(diff.changes.find(({ key }) => key === 'tool:docs').values).toMatchObject([
      { a: '[not recorded]', b: expect.stringContaining('"other"') },
    ]);
    expect(Object.keys(causes(diff)).join()).not.toMatch(/resource|binding|project-docs/);
  }
});
