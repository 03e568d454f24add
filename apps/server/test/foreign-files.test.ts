import { approvalHash } from '@bindery/engine';
import { readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { saveApproval } from '../src/db/checkouts';
import { commitAll, gitIn, snapshot } from './home';
import { VAULT, vaultWorld } from './vault-world';
import { codesOf, createWorld, itemOf } from './world';

const entry = (list, path, more = '') => `${list}: [{id: e, global: true, path: ${path}, ${more}}]`;
const fact = (task) => `project: {facts: {f: {task: "${task}"}}}`;
const PRIVATE_COMPOSE = 'services: {db: {image: CANARY}}';
const COMPOSE = 'services: {db: {image: postgres}}';

/** A clone with `tracked` committed, where a text that starts with -> is a link, and with the user's own files beside them. */
async function clone(manifest, tracked = {}) {
  const world = await createWorld({ story: false });
  const put = (name, text) => world.write(`projects/shop/${name}`, text);
  for (const [name, text] of Object.entries({ '.bindery.yaml': `version: 1\n${manifest}`, ...tracked }))
    if (text.startsWith('->')) world.link(`projects/shop/${name}`, `projects/shop/${text.slice(2)}`);
    else put(name, text);
  commitAll(world);
  world.write('projects/private.yml', PRIVATE_COMPOSE);
  put('.env', 'REGION=CANARY\n# OLD=CANARY\n');
  put('.npmrc', 'CANARY');
  put('local/notes.md', '# CANARY');
  put('local/SKILL.md', '---\ndescription: CANARY\n---\n');
  put('local/compose.yml', PRIVATE_COMPOSE);
  const review = () => world.get(`/v1/approval?cwd=${world.shop}`);
  return {
    ...world,
    put,
    review,
    view: () => world.explain(`cwd=${world.shop}&harness=codex&content=true`),
    allow: async () => world.ok('POST', '/v1/approval', { cwd: world.shop, hash: (await review()).hash }),
  };
}

describe("an unapproved repository's file", () => {
  test.each([
    ['an ignored file', entry('instructions', '.env'), {}, '.env'],
    ["git's own file", entry('instructions', '.git/config'), {}, '.git/config'],
    ['a tracked link', entry('instructions', 'a.md'), { 'a.md': '->.npmrc' }, 'a.md → .npmrc'],
    ['a folder', entry('knowledge', 'local', 'load: always'), { 'local/README.md': 'Hello' }, 'local/'],
    ['a folder that only search reads', entry('knowledge', 'local'), {}, 'local/'],
    ['a skill', entry('skills', 'local'), {}, 'local/SKILL.md'],
    ["make's include", fact('Makefile#a'), { Makefile: '-include .env\na:\n\techo $(REGION)\n' }, '.env'],
    ["just's import", fact('justfile'), { justfile: "import '.npmrc'\n" }, '.npmrc'],
    [
      "mise's includes",
      fact('mise.toml'),
      { 'mise.toml': '[task_config]\nincludes = ["../a.toml"]', '../a.toml': '' },
      '~/projects/a.toml',
    ],
    ["Compose's include", fact('compose.yml'), { 'compose.yml': 'include: [local/compose.yml]' }, 'local/compose.yml'],
    [
      "Compose's extends",
      fact('compose.yml'),
      { 'compose.yml': 'services: {a: {extends: {file: ../private.yml, service: db}}}' },
      '~/projects/private.yml',
    ],
    [
      "Compose's .env, linked out",
      fact('a/compose.yml'),
      { 'a/compose.yml': COMPOSE, 'a/.env': '->../private.yml' },
      'a/.env → ~/projects/private.yml',
    ],
    ['a task file', fact('local/compose.yml'), {}, 'local/compose.yml'],
    [
      'dockerComposeFile',
      fact('devcontainer.json'),
      { 'devcontainer.json': '{"dockerComposeFile": "../private.yml"}' },
      '~/projects/private.yml',
    ],
    [
      'a linked override',
      fact('compose.yml'),
      { 'compose.yml': COMPOSE, 'compose.override.yml': '->../private.yml' },
      'compose.override.yml → ~/projects/private.yml',
    ],
  ])('reads nothing of the user through %s', async (_, manifest, tracked, value) => {
    const world = await clone(manifest, tracked);
    const view = await world.view();
    expect(view.diagnostics).toMatchObject([{ code: 'approval-needed', message: expect.stringContaining(value) }]);
    const launch = await world.call('POST', '/v1/launches', { profile: 'coder', cwd: world.shop, prompt: 'hi' });
    expect(launch.body.code).toBe('approval-needed');
    const found = await world.get(`/v1/search?q=canary&cwd=${world.shop}`);
    expect(JSON.stringify([view, launch, found, snapshot(world.stateDir)])).not.toContain('CANARY');
    expect((await world.allow()).fields.map((field) => field.value)).toEqual([value]);
    expect(codesOf(await world.view())).not.toContain('approval-needed');
  });

  test('outside git owns what is not hidden', async () => {
    const world = await clone('instructions: [{id: a, global: true, path: local/notes.md}, {id: b, path: .npmrc}]');
    rmSync(`${world.shop}/.git`, { recursive: true });
    expect((await world.review()).fields).toMatchObject([{ value: '.npmrc', why: 'reads something hidden' }]);
  });

  test('needs no approval for tracked hidden files, or for the .env beside a Compose file', async () => {
    const world = await clone(`${entry('instructions', '.github/rules.md')}\n${fact('compose.yml')}`, {
      '.github/rules.md': 'Be brief.',
      'compose.yml': 'services: {db: {image: "postgres:${REGION}"}}',
    });
    const view = await world.view();
    expect(codesOf(view)).toEqual([]);
    expect(view.plan.text).toMatch(/postgres[^]*Be brief/);
    expect(view.plan.text).not.toContain('CANARY');
  });
});

test("an author's new file asks only for itself, and an approval of the rest outlasts it", async () => {
  const world = await clone(`${entry('knowledge', 'docs')}\ntools: [{id: t, global: true, cli: make}]`);
  // As release 0.1.0 stored it.
  const hash = approvalHash([{ key: '', at: [], why: '', field: 'tool:t', value: { global: true, cli: 'make' } }]);
  saveApproval(world.server.app.db, { root: world.shop, hash, approvedAt: '2026-12-01T00:00:00.000Z' });
  expect(codesOf(await world.view())).toEqual([]);

  world.put('docs/draft.md', '# Draft');
  const view = await world.view();
  expect(view.diagnostics).toMatchObject([
    { message: expect.stringMatching(/1 setting.*not track, such as docs\/draft/) },
  ]);
  expect(itemOf(view, 'tool:t').inclusion).toBe('always');
  gitIn(world, world.shop, 'add', 'docs');
  expect(codesOf(await world.view())).toEqual([]);

  world.put('docs/second.md', '');
  await world.allow();
  world.put('docs/another.md', '');
  expect(codesOf(await world.view())).toEqual([]);
});

test.each([
  entry('instructions', '.env'),
  entry('instructions', 'a.md'),
  entry('knowledge', '.env'),
  entry('knowledge', '.env', 'load: summary'),
])('the values in a .env file stay secret after an approval of %s', async (manifest) => {
  const world = await clone(manifest, { 'a.md': '->.env' });
  await world.allow();
  const view = await world.view();
  expect(codesOf(view)).toContain('secret-found');
  expect(JSON.stringify([view, await world.get(`/v1/search?q=region&cwd=${world.shop}`)])).not.toContain('CANARY');
});

test("a bundle's hidden file waits for approval, and is never its USER.md", async () => {
  const world = await createWorld();
  world.write('triage/bundle.toml', 'id = "triage"\n[[instructions]]\nid = "i"\npath = ".npmrc"\n');
  world.write('triage/.npmrc', 'CANARY');
  world.link('triage/USER.md', 'triage/.npmrc');
  expect((await world.call('POST', '/v1/bundles', { path: '~/triage' })).body.code).toBe('manifest-invalid');
  rmSync(world.path('triage/USER.md'));
  expect(await world.ok('POST', '/v1/bundles', { path: '~/triage' })).toMatchObject({ approved: false });
  expect(JSON.stringify(await world.explain('profile=triage&content=true'))).not.toContain('CANARY');
});

test("an export leaves out what git does not track in a repository's skill, and a server with a password", async () => {
  const world = await clone(entry('skills', 'local'), { 'local/SKILL.md': '' });
  world.put('local/SKILL.md', '---\ndescription: Ships\n---\n');
  world.write('.claude.json', { mcpServers: { db: { command: 'node', args: ['-p', 'CANARY'] } } });
  await world.apply({ tools: [{ id: 'db', global: true, native: { harness: 'claude', name: 'db' } }] });
  const { notes } = await world.ok('POST', '/v1/bundles/export', { profile: 'coder', cwd: world.shop, path: '~/out' });
  expect(notes.join('\n')).toMatch(/notes.md is hidden or not tracked[^]*tool:db is left out/);
  expect(JSON.stringify(snapshot(world.path('out')))).not.toContain('CANARY');
});

test.each(['global', 'user'])("a link in a team's folder, as the %s memory, stays among its files", async (scope) => {
  const world = await vaultWorld();
  world.write('private.md', '- CANARY');
  world.write('team/.private.md', '- CANARY');
  world.write('team/hot/own.md', 'Shared');
  world.link('team/hot/again.md', 'team/hot/own.md');
  world.link('team/core.md', 'private.md');
  world.link('team/hot/out.md', 'private.md');
  world.link('team/hot/hidden.md', 'team/.private.md');
  world.link(`${VAULT}/memory/${scope}`, 'team');
  const view = await world.explain('content=true');
  expect(codesOf(view)).toContain('file-unreadable');
  const notes = await world.get('/v1/memory');
  expect(notes.items.map(({ id }) => id).sort()).toEqual(['again', 'own']);
  await world.call('POST', '/v1/memory/reflect');
  expect(readFileSync(world.path('private.md'), 'utf8')).toBe('- CANARY');
  expect(
    JSON.stringify([view, await world.get('/v1/memory/core'), (await world.get('/v1/search?q=CANARY')).items]),
  ).not.toContain('CANARY');
});

test('an import copies an ordinary server, and never one with a password among its arguments', async () => {
  const world = await createWorld({ story: false });
  const servers = (prefix) => ({
    [`${prefix}-db`]: { command: 'node', args: ['db.js', '-p', 'CANARY'] },
    [`${prefix}-docs`]: { url: 'https://mcp.test/mcp?read_only=true' },
    [`${prefix}-flags`]: { command: 'node', env: { FLAGS: '-p CANARY' } },
  });
  world.write('.claude.json', { mcpServers: servers('own') });
  world.write('projects/shop/.rulesync/mcp.json', { mcpServers: servers('rule') });
  await world.ok('POST', '/v1/import', { cwd: world.shop, adopt: Object.keys(servers('own')) });
  const { items } = await world.get('/v1/tools');
  expect(items.filter(({ mcp }) => mcp).map(({ id }) => id)).toEqual([
    'own-docs',
    'own-flags',
    'rule-docs',
    'rule-flags',
  ]);
  expect(JSON.stringify(snapshot(world.stateDir))).not.toContain('CANARY');
});
