import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runDoctor } from '../src/core/checks/doctor';
import { draftProjectForFolder } from '../src/core/catalog/projects';
import { pathInBinderyPackage } from '../src/system/package';
import { snapshot, storyManifest } from './home';
import { codesOf, createWorld, itemOf } from './world';

const USER_FILE = '.config/bindery/catalog.yaml';
const TEAM_FILE = 'projects/shop/.bindery.yaml';
const TEAM = `version: 1
project:
  bindings:
    staging: server-a
    database:
  facts: { test: pytest }
  instructions: [style]
instructions:
  - id: style
    text: Keep functions short.
knowledge:
  - { id: docs, path: docs, global: true, load: always }
`;
const TOOL = 'tools:\n  - { id: helper, global: true, mcp: { command: node, args: [helper.js] } }\n';

async function clone(text = TEAM) {
  const world = await createWorld({ story: false });
  world.write(TEAM_FILE, text);
  const place = `cwd=${world.shop}`;
  return {
    ...world,
    view: (query = '') => world.explain(`${place}&harness=codex&content=true&${query}`),
    allow: async () =>
      world.ok('POST', '/v1/approval', { cwd: world.shop, hash: (await world.get(`/v1/approval?${place}`)).hash }),
  };
}

describe("the user's catalog file", () => {
  test('gives the same digest as apply, with file:line provenance, and follows each edit', async () => {
    const world = await createWorld();
    const { digest } = await world.explain();
    await world.ok('POST', '/v1/apply?prune=true', 'version: 1');
    world.write(USER_FILE, storyManifest);
    const view = await world.explain();
    expect(view.digest).toBe(digest);
    expect(itemOf(view, 'resource:server-a').provenance.map(({ source }) => source)).toEqual([
      `~/${USER_FILE}:4`,
      `~/${USER_FILE}:50`,
    ]);

    world.write(USER_FILE, storyManifest.replace('staging: server-a', 'staging: server-b'));
    expect((await world.explain()).plan.text).toContain('staging is server-b');
    for (const method of ['PATCH', 'DELETE'])
      expect((await world.call(method, '/v1/resources/server-a', { name: 'x' })).body).toMatchObject({
        code: 'read-only',
        detail: expect.stringContaining('catalog.yaml:4'),
      });
  });

  test('that is broken is manifest-invalid with its line, and an empty one is fine', async () => {
    const world = await createWorld();
    world.write(USER_FILE, 'version: 1\nresources:\n  - id: a\n    purpse: x');
    expect((await world.explain('profile=reviewer')).diagnostics).toMatchObject([
      { code: 'manifest-invalid', location: { line: 4 }, fix: 'Did you mean "purpose"?' },
    ]);
    world.write(USER_FILE, '# Nothing yet\n');
    expect(codesOf(await world.explain('profile=reviewer'))).toEqual([]);
  });

  test('never shows a secret in it, and blocks only when that entry is used', async () => {
    const world = await createWorld();
    world.write(USER_FILE, 'version: 1\ntools:\n  - id: t\n    mcp: {command: node, env: {API_KEY: CANARY}}');
    expect(codesOf(await world.explain('profile=reviewer'))).toEqual([]);
    await world.patch('profiles/reviewer', { include: ['tool:t'] });
    const view = await world.explain('profile=reviewer');
    expect(view.diagnostics).toMatchObject([{ code: 'secret-found', location: { line: 4 } }]);
    expect(JSON.stringify([view, await world.get('/v1/tools'), await world.get('/v1/catalog?id=t')])).not.toContain(
      'CANARY',
    );
  });
});

describe("a repository's file", () => {
  test("is used at once in a teammate's clone, which lists its unbound roles and binds them locally", async () => {
    const world = await clone();
    const before = await world.view();
    expect(before.plan.text).toMatch(/test: pytest[^]*Keep functions short[^]*One web process/);
    expect(before.diagnostics.map(({ code, fix }) => [code, fix])).toEqual([
      ['role-unbound', 'Run: bindery bind database RESOURCE'],
      ['role-unbound', 'Run: bindery bind staging RESOURCE'],
    ]);

    await world.apply({
      resources: [{ id: 'mine' }],
      projects: [
        { id: 'shop', root: world.shop, bindings: { staging: 'mine', database: 'mine' }, knowledge: ['docs'] },
      ],
    });
    expect(codesOf(await world.view())).toEqual([]);
    expect(readFileSync(world.path(TEAM_FILE), 'utf8')).toBe(TEAM);
  });

  test.each([
    ['a command', TOOL, 'tool:helper'],
    ['a URL', 'resources: [{id: r, endpoint: "https://a.test"}]', 'resource:r.endpoint'],
    ['a variable', 'project: {env: {NODE_OPTIONS: --require=./x}}', 'project.env.NODE_OPTIONS'],
    ['a Profile', 'profiles: [{id: coder, native: {codex: {sandbox_mode: danger-full-access}}}]', 'profile:coder'],
    ['an outside path', 'instructions: [{id: i, global: true, path: ~/notes/conventions.md}]', 'instruction:i.path'],
    [
      'a path that climbs out',
      'instructions: [{id: i, global: true, path: ../../notes/conventions.md}]',
      'instruction:i.path',
    ],
    ['a link that leads out', 'instructions: [{id: i, global: true, path: linked.md}]', 'instruction:i.path'],
    ['an outside task', 'project: {facts: {f: {task: "../package.json#x"}}}', 'project.facts.f'],
    ["the user's entry", 'project: {instructions: [private]}', 'project.instructions'],
    ["the user's resource", 'project: {bindings: {r: vault}}', 'project.bindings.r'],
    [
      "a resource that brings the user's entry",
      'resources: [{id: r, instructions: [private]}]\nproject: {bindings: {r: r}}',
      'resource:r.instructions',
    ],
    ['a waived secret check', 'project: {waive: [{code: secret-found, at: "a.md:1"}]}', 'project.waive'],
  ])('with %s is approval-needed until allowed', async (_, text, field) => {
    const world = await clone(`version: 1\n${text}`);
    world.link('projects/shop/linked.md', 'notes/conventions.md');
    await world.apply({
      instructions: [{ id: 'private', path: '~/notes/conventions.md' }],
      resources: [{ id: 'vault', instructions: ['private'] }],
    });
    const held = await world.view();
    expect(codesOf(held)).toEqual(['approval-needed']);
    expect(JSON.stringify(held)).not.toContain('imperative');
    for (const path of ['/v1/launches', '/v1/probe'])
      expect((await world.call('POST', path, { profile: 'coder', cwd: world.shop, dryRun: true })).body.code).toBe(
        'approval-needed',
      );

    expect((await world.allow()).fields.map((one) => one.field)).toEqual([field]);
    expect(codesOf(await world.view())).not.toContain('approval-needed');
  });

  test('keeps its approval through prose edits and in a worktree, and loses it with a changed command', async () => {
    const world = await clone(TEAM + TOOL);
    const before = snapshot(world.shop);
    const { hash } = await world.allow();
    expect(snapshot(world.shop)).toEqual(before);
    world.write(TEAM_FILE, TEAM.replace('short', 'small') + TOOL);
    execFileSync('git', ['worktree', 'add', '-q', '--detach', world.path('tree')], {
      cwd: world.shop,
      env: world.machine.env,
    });
    world.write('tree/.bindery.yaml', TEAM + TOOL);
    for (const view of [await world.view(), await world.explain('cwd=~/tree')])
      expect(itemOf(view, 'tool:helper').inclusion).toBe('always');

    world.write(TEAM_FILE, TEAM + TOOL.replace('helper.js', 'other.js'));
    expect(itemOf(await world.view(), 'tool:helper').reason.code).toBe('approval-needed');
    expect((await world.call('POST', '/v1/approval', { cwd: world.shop, hash })).status).toBe(409);
  });

  test('cannot read through a link inside its own folder', async () => {
    const world = await clone();
    world.link('projects/shop/docs/stolen.md', 'notes/conventions.md');
    expect((await world.view()).plan.text).not.toContain('imperative');
  });

  test("visibly yields to the user's Profile, and clashes with any other entry", async () => {
    const world = await clone(`${TEAM}profiles: [{id: coder, model: theirs}]`);
    await world.allow();
    await world.apply({
      profiles: [{ id: 'coder', harness: 'codex', model: 'mine' }],
      instructions: [{ id: 'style', text: 'Other' }],
    });
    const view = await world.view();
    expect(view.profile.model).toBe('mine');
    expect(view.profile.provenance[0]).toMatchObject({ source: `~/${TEAM_FILE}:13`, overridden: true });
    expect(codesOf(view)).toContain('duplicate-id');
  });
});

test('a moved repository is project-moved, and one step relinks it', async () => {
  const world = await createWorld();
  renameSync(world.shop, world.path('renamed'));
  execFileSync('git', ['init', '-q', world.path('other/shop')], { env: world.machine.env });
  expect(codesOf(await world.explain('profile=reviewer&cwd=~/other/shop'))).toEqual([]);
  expect(codesOf(await world.explain('profile=reviewer&cwd=~/renamed/docs'))).toEqual(['project-moved']);
  expect((await world.ok('POST', '/v1/projects/shop/relink', { cwd: '~/renamed/docs' })).root).toBe('~/renamed');
  rmSync(world.path('other'), { recursive: true });
  expect((await world.explain('cwd=~/renamed')).plan.text).toContain('staging is server-a');
});

test('a folder that another process has just registered is not registered again', async () => {
  const { server, shop, path } = await createWorld();
  expect(draftProjectForFolder(server.app, { id: null, root: shop }).id).toBe('shop');
  expect(draftProjectForFolder(server.app, { id: null, root: path('other/shop') }).id).toBe('shop-2');
});

test("doctor needs the harness of a Profile in the user's catalog file", async () => {
  const world = await createWorld();
  world.write(USER_FILE, 'version: 1\nprofiles: [{id: mine, harness: hermes}]\n');
  await world.explain();
  const { harnesses } = await runDoctor(world.server.app);
  expect(harnesses.filter(({ state }) => state === 'broken').map(({ subject }) => subject)).toEqual(['Hermes']);
});

test('an export applied to an empty store gives the same digests', async () => {
  const world = await createWorld();
  const digests = () =>
    Promise.all(['coder', 'reviewer'].map(async (profile) => (await world.explain(`profile=${profile}`)).digest));
  const [before, exported] = [await digests(), await world.get('/v1/export?format=yaml')];
  await world.ok('POST', '/v1/apply?prune=true', 'version: 1');
  await world.ok('POST', '/v1/apply', exported);
  expect(await digests()).toEqual(before);
});

test.each(['catalog', 'project'])('the published %s schema is current (npm run schemas)', async (name) => {
  const served = await (await createWorld()).anonymous.get(`/v1/schemas/${name}.json`);
  expect(JSON.parse(readFileSync(pathInBinderyPackage(`schemas/${name}.json`), 'utf8'))).toEqual(served);
});
