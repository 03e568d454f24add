import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { codesOf, createWorld, itemOf } from './world';

const rowsOf = async (world, query = '') => (await world.anonymous.get(`/v1/freshness?${query}`)).items;

test("a project's missing folder points to relink", async () => {
  const world = await createWorld();
  rmSync(world.shop, { recursive: true });
  const advice = expect.objectContaining({
    item: 'project:shop',
    fix: 'Restore it, or run "bindery relink shop" in its new folder.',
  });
  expect(await rowsOf(world)).toContainEqual(advice);
  expect((await world.get('/v1/explain?project=shop')).diagnostics).toContainEqual(advice);
});

test('deleted docs, a removed SSH alias and an old date are each reported before launch', async () => {
  const world = await createWorld();
  expect(new Set((await rowsOf(world)).map(({ state }) => state))).toEqual(new Set(['fresh']));
  rmSync(`${world.shop}/docs`, { recursive: true });
  world.write('.ssh/config', 'Host server-b\n');
  world.clock.now = new Date('2027-01-20T00:00:00Z');

  const refused = await world.call('POST', '/v1/launches', { profile: 'reviewer', prompt: 'hi', strict: true });
  expect([refused.status, codesOf(refused.body).sort()]).toEqual([409, ['path-missing', 'ssh-alias-unknown', 'stale']]);
  expect((await rowsOf(world)).slice(0, 4)).toMatchObject([
    { item: 'knowledge:project-docs', state: 'missing', projects: ['shop'] },
    { item: 'resource:server-a', check: 'ssh-alias', state: 'missing', fix: expect.stringContaining('Host server-a') },
    { item: 'resource:server-a', state: 'stale', ageDays: 31, limitDays: 30 },
    { item: 'resource:server-b', state: 'stale', projects: [] },
  ]);
  expect(await rowsOf(world, 'state=stale&inUse=true')).toHaveLength(1);

  expect((await world.ok('POST', '/v1/resources/server-a/verify')).lastVerified).toBe('2027-01-20');
  expect(codesOf(await world.explain())).not.toContain('stale');
});

test('credentials show only as present, unavailable or externally managed', async () => {
  const world = await createWorld({ story: false });
  const credentials = [
    ['env', 'GITHUB_TOKEN'],
    ['env', 'UNSET_ONE'],
    ['file', '~/vault/deploy-key'],
    ['1password', 'op://dev/db'],
  ];
  await world.apply({
    resources: credentials.map(([provider, ref], index) => ({ id: `r${index}`, credential: { provider, ref } })),
    profiles: [{ id: 'coder', include: ['resource:*'] }],
  });
  const rows = (await rowsOf(world)).filter(({ check }) => check === 'credential');
  expect(
    rows.map(({ item, evidence }) => `${item} ${/present|unavailable|externally managed/.exec(evidence)}`),
  ).toEqual([
    'resource:r1 unavailable',
    'resource:r2 unavailable',
    'resource:r3 externally managed',
    'resource:r0 present',
  ]);
  expect(JSON.stringify([rows, await world.explain('content=true')])).not.toMatch(/deploy-key|op:\/\/|CANARY/);
});

test('command-missing and uri-invalid', async () => {
  const world = await createWorld({ story: false });
  await world.apply({
    tools: [
      { id: 'a', cli: 'no-such-cli --flag', global: true },
      { id: 'b', mcp: { command: 'npx -y server' }, global: true },
      { id: 'c', cli: 'git status', global: true },
    ],
    knowledge: [{ id: 'k', uri: 'wiki dot test', global: true }],
  });
  const view = await world.explain();
  expect(view.diagnostics.map(({ code, item }) => `${code} ${item}`)).toEqual([
    'uri-invalid knowledge:k',
    'command-missing tool:a',
    'command-missing tool:b',
  ]);
  expect(itemOf(view, 'tool:b').inclusion).toBe('omitted');
});

describe('SSH configuration', () => {
  const stateOf = async (world, ssh) => {
    await world.patch('resources/server-a', { ssh });
    return (await rowsOf(world)).find(({ item, check }) => item === 'resource:server-a' && check === 'ssh-alias').state;
  };

  test.each([
    ['Host server-a stg\n', ['server-a', 'stg'], ['Server-A', 'server']],
    [
      'hOsT=server-a\n\tHost = spaced\r\nHost\t"quoted" tabbed # remark\r\n',
      ['server-a', 'spaced', 'quoted', 'tabbed'],
      ['remark'],
    ],
    ['\uFEFF# Host commented\nHost *\n  HostName named\n', [], ['server-a', 'commented', 'named']],
    ['Host *.corp !bad.corp db?\n', ['good.corp', 'db1'], ['bad.corp', 'goodxcorp', 'db10']],
    [
      'Include conf.d/* absent/*\nHost outer\n  Include "~/with space"\nInclude config\n',
      ['first', 'second', 'outer', 'inner'],
      ['absent'],
    ],
    ['Match exec "touch marker"\n  User x\nHost after\n  ProxyCommand sh -c "unclosed\n', ['after'], ['marker']],
  ])('%j', async (config, known, unknown) => {
    const world = await createWorld();
    world.write('.ssh/config', config);
    world.write('.ssh/conf.d/1', 'Host first\nInclude conf.d/*');
    world.write('.ssh/conf.d/2', 'Host second');
    world.write('with space', 'Host inner');
    for (const alias of known) expect(await stateOf(world, alias), alias).toBe('fresh');
    for (const alias of unknown) expect(await stateOf(world, alias), alias).toBe('missing');
    expect(['marker', world.path('marker'), world.path('.ssh/marker')].filter(existsSync)).toEqual([]);
  });

  test('that cannot be read is "could not check", not "missing"', async () => {
    const world = await createWorld();
    rmSync(world.path('.ssh/config'));
    mkdirSync(world.path('.ssh/config'));
    expect(await stateOf(world, 'server-a')).toBe('check-failed');
  });
});

describe('a fact by reference', () => {
  const FILES = {
    'package.json': '\uFEFF{"scripts": {"test": "vitest run", "lint:css": "stylelint ."}}',
    'pnpm-lock.yaml': '',
    'api/package.json': '{"packageManager": "yarn@4.0.0", "scripts": {"dev": "tsx watch"}}',
    'mise.toml': '[tasks]\nshort = "cargo fmt"\n[tasks.test]\nrun = ["a", "b"]',
    Makefile:
      'V := $(shell touch marker)\r\ninclude more.mk\r\n.PHONY: test\r\nbuild test: deps \\\r\n  more ## Run it\r\n\t@pytest -q\r\n%.o: %.c\r\nother: V = 1\r\n',
    'more.mk': 'deploy:\n\tone\n\ttwo\n',
    justfile:
      'version := `touch marker`\nset shell := ["sh"]\nalias t := test\n[group("x")]\n@test filter="a:b": build\n    go test ./...\n',
    'compose.yaml':
      'x-db: &db {image: "postgres:16"}\nservices:\n  db:\n    <<: *db\n    ports: ["5432:5432"]\n    environment: {POSTGRES_PASSWORD: CANARY}\n  web:\n    ports: [80]\n',
    'compose.override.yaml': 'services:\n  web:\n    ports: !reset []\n  db:\n    ports: [{published: 9, target: 9}]\n',
    '.devcontainer/devcontainer.json':
      '{ // mine\n"dockerComposeFile": "../compose.yaml", "service": "web", "forwardPorts": [3000,],}',
  };
  async function explainTask(task) {
    const world = await createWorld();
    for (const [name, text] of Object.entries(FILES)) world.write(`projects/shop/${name}`, text);
    await world.patch('projects/shop', { facts: { x: { task } } });
    const view = await world.explain('profile=reviewer');
    expect([`${world.shop}/marker`, 'marker'].filter(existsSync)).toEqual([]);
    return { world, view };
  }

  test.each([
    ['package.json#test', 'pnpm test (runs vitest run)'],
    ['package.json#lint:css', 'pnpm run lint:css (runs stylelint .)'],
    ['api/package.json#dev', 'yarn run dev (in api, runs tsx watch)'],
    ['mise.toml#short', 'mise run short (runs cargo fmt)'],
    ['mise.toml#test', 'mise run test'],
    ['Makefile#test', 'make test'],
    ['Makefile', 'make build; make test; make deploy'],
    ['justfile#test', 'just test'],
    ['justfile', 'just test; just t'],
    ['compose.yaml#db', 'Compose service db, image postgres:16, ports 5432:5432 9:9'],
    ['compose.yaml#web', 'Compose service web'],
    ['.devcontainer/devcontainer.json#container', 'dev container, service web, ports 3000'],
    ['.devcontainer/devcontainer.json#web', 'Compose service web, ports 80'],
  ])('%s is read without running anything', async (task, text) => {
    expect(itemOf((await explainTask(task)).view, 'fact:x').text).toBe(`- x: ${text}`);
  });

  test('follows its file, and is task-missing once the task is gone', async () => {
    const { world } = await explainTask('package.json#test');
    world.write('projects/shop/package.json', { scripts: { tests: 'jest' } });
    const view = await world.explain('profile=reviewer');
    expect([view.diagnostics, itemOf(view, 'fact:x').inclusion]).toMatchObject([
      [{ code: 'task-missing', fix: 'Did you mean "tests"?' }],
      'omitted',
    ]);
  });
});

test("verifying a resource of the repository's own file points to its line", async () => {
  const world = await createWorld();
  world.write('projects/shop/.bindery.yaml', 'version: 1\nresources:\n  - id: theirs');
  expect((await world.call('POST', '/v1/resources/theirs/verify')).body.detail).toContain('.bindery.yaml:3');
});
