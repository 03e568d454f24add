import { existsSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GITHUB_TOKEN, snapshot } from './home';
import { createWorld, itemOf } from './world';

const problemsOf = ({ diagnostics }) => diagnostics.flatMap(({ code, severity }) => (severity === 'info' ? [] : code));
const MANIFEST = 'id = "triage"\nname = "Triage"\nharness = "claude"\nversion = "2"\n';
const STDIO = { mcpServers: { wiki: { command: '~/bin/tiny-mcp', args: ['wiki'] } } };

async function bundleWorld(files = {}, options = {}) {
  const world = await createWorld(options);
  const put = (name, content) => world.write(`triage/${name}`, content);
  for (const [name, content] of Object.entries({ 'bundle.toml': MANIFEST, ...files })) put(name, content);
  return {
    ...world,
    put,
    add: () => world.call('POST', '/v1/bundles', { path: '~/triage' }),
    check: (mode) => world.ok('POST', '/v1/bundles/check', { path: '~/triage', mode }),
    view: (harness = 'claude') => world.explain(`profile=triage&harness=${harness}`),
    async allow() {
      const { hash } = await world.get('/v1/approval?cwd=~/triage');
      await world.ok('POST', '/v1/approval', { cwd: '~/triage', hash });
    },
  };
}

describe('an added bundle', () => {
  test('is a Profile by reference, with provenance into its files, and reaches no other Profile', async () => {
    const world = await bundleWorld({
      'AGENTS.md': 'Label each issue.',
      'skills/label/SKILL.md': '---\nname: label\ndescription: Labels\n---\n',
    });
    expect((await world.add()).body).toMatchObject({ id: 'triage', valid: true, approved: true });
    const view = await world.view();
    expect(problemsOf(view)).toEqual([]);
    expect(itemOf(view, 'instruction:triage/AGENTS.md').provenance[0].source).toBe('~/triage/AGENTS.md');
    expect(itemOf(view, 'skill:triage/label').nativeName).toBe('bindery:label');
    const rules = 'Close duplicates.\n- test: write it first\n- staging is shared\n## One\n## Two';
    world.put('AGENTS.md', rules);
    expect((await world.view()).plan.text).toContain(rules);
    expect((await world.explain()).plan.text).not.toContain('Close duplicates.');
    expect((await world.call('DELETE', '/v1/profiles/triage')).body.code).toBe('read-only');

    world.put('bundle.toml', 'id = = broken');
    expect([problemsOf(await world.view()), problemsOf(await world.explain())]).toEqual([['manifest-invalid'], []]);
    await world.ok('DELETE', '/v1/bundles/triage');
    expect((await world.call('GET', '/v1/explain?profile=triage')).status).toBe(404);
  });

  test('waits for approval of its commands, which a prose edit keeps and a changed command loses', async () => {
    const world = await bundleWorld({ 'mcp.json': JSON.stringify(STDIO, null, 2) });
    await world.add();
    expect(itemOf(await world.view(), 'tool:triage/wiki').reason.code).toBe('approval-needed');
    expect((await world.call('POST', '/v1/launches', { profile: 'triage', prompt: 'x' })).body.code).toBe(
      'approval-needed',
    );
    await world.allow();
    world.put('AGENTS.md', 'Prose.');
    const view = await world.view();
    expect(problemsOf(view)).toEqual([]);
    expect(itemOf(view, 'tool:triage/wiki')).toMatchObject({
      nativeName: 'wiki',
      localOnly: true,
      provenance: [{ source: '~/triage/mcp.json:3' }, {}],
    });
    world.put('mcp.json', { mcpServers: { wiki: { command: 'sh' } } });
    expect(problemsOf(await world.view())).toEqual(['approval-needed']);
  });

  test.each([
    [
      'native settings',
      (world) => world.put('bundle.toml', `${MANIFEST}[native.claude.permissions]\nallow = ["Bash"]`),
    ],
    [
      'an outside path',
      (world) => world.put('bundle.toml', `${MANIFEST}[[knowledge]]\nid = "k"\npath = "../notes"\nload = "always"`),
    ],
    [
      "the project's files",
      (world) => world.put('bundle.toml', `${MANIFEST}[[instructions]]\nid = "i"\npath = "project:AGENTS.md"`),
    ],
    ['a link that leads out', (world) => world.link('triage/AGENTS.md', 'kb/oom.md')],
  ])('waits for approval of %s', async (_, ask) => {
    const world = await bundleWorld();
    await world.add();
    ask(world);
    expect(problemsOf(await world.view())).toEqual(['approval-needed']);
  });

  test("cannot take the id of one of the user's Profiles", async () => {
    const world = await bundleWorld({ 'bundle.toml': 'id = "coder"' });
    expect((await world.add()).body.code).toBe('duplicate-id');
  });
});

describe('a check', () => {
  const remote = (modeCompatibility) => ({
    mcpServers: { wiki: { type: 'http', url: 'https://wiki.test', modeCompatibility } },
  });
  test.each([
    [STDIO, 'local', []],
    [STDIO, 'lan', ['mode-mismatch']],
    [STDIO, 'hosted', ['manifest-invalid']],
    [remote(undefined), 'hosted', []],
    [remote(['local']), 'lan', ['mode-mismatch']],
    [remote(['local', 'lan']), 'hosted', ['manifest-invalid']],
  ])('of %j in %s mode finds %j', async (mcp, mode, codes) => {
    expect(problemsOf(await (await bundleWorld({ 'mcp.json': mcp })).check(mode))).toEqual(codes);
  });

  test.each([
    [{ 'bundle.toml': `${MANIFEST}modle = "x"` }, 'bundle.toml:5: modle: Unknown key'],
    [{ 'bundle.toml': 'id = "x"\nharness = "claud"' }, 'bundle.toml:2: Bindery has no adapter'],
    [{ 'policies/approval.json': { default: 'allow' } }, 'one of read-only, ask'],
    [{ 'policies/sandbox.json': { ttl: 5 } }, 'not a duration'],
    [{ 'manifests/capabilities.json': { version: '3' } }, 'says version 3'],
    [{ 'manifests/capabilities.json': { tools: ['wiki'] } }, 'does not have'],
    [
      {
        'manifests/capabilities.json': { tools: ['wiki'] },
        'mcp.json': STDIO,
        'policies/approval.json': { deny: ['wiki'] },
      },
      'denies',
    ],
    [
      { 'mcp.json': { mcpServers: { x: { command: 'x', env: { PASSWORD: 'CANARY-93hd' } } } } },
      'seems to hold a secret',
    ],
    [{ 'USER.md': 'Hello\nPASSWORD=CANARY-93hd' }, 'USER.md:2: This seems to hold a secret'],
  ])('refuses %j', async (files, cause) => {
    const { status, text } = await (await bundleWorld(files)).add();
    expect([status, text]).toEqual([422, expect.stringContaining(cause)]);
    expect(text).not.toContain('CANARY');
  });

  test('warns of a server that the capabilities leave out, and reads files as editors save them', async () => {
    const saved = (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    const mcp = `// servers\n${JSON.stringify(STDIO).replace(']', ',]')}`;
    const world = await bundleWorld({
      'bundle.toml': saved(MANIFEST),
      'mcp.json': saved(mcp),
      'manifests/capabilities.json': { version: 2, tools: [] },
    });
    const report = await world.check();
    expect([report.valid, report.items, problemsOf(report)]).toEqual([
      true,
      [{ key: 'tool:triage/wiki', localOnly: true }],
      ['capability-unlisted'],
    ]);
  });
});

describe('policies', () => {
  test('explain says which rules each harness enforces, and which it cannot', async () => {
    const world = await bundleWorld({
      'policies/approval.json': { default: 'read-only', deny: ['github', 'WebFetch'] },
      'policies/sandbox.json': { scope: 'thread', image: 'node:20', network: false },
    });
    await world.add();
    const enforced = async (harness) => (await world.view(harness)).rules.map((rule) => rule.enforced);
    expect(await enforced('claude')).toEqual([true, true, true, false, false]);
    expect(await enforced('codex')).toEqual([true, true, false, false, false]);
    expect(await enforced('gemini')).toEqual([false, false, false, false, false]);
    const view = await world.view('codex');
    expect([problemsOf(view), itemOf(view, 'tool:github').reason.code]).toEqual([
      expect.arrayContaining(['not-enforced']),
      'excluded',
    ]);
    expect(await world.get('/v1/explain?profile=triage&format=text')).toMatch(/image: node:20 +not enforced/);
  });

  test.each([
    ['deny', { '*': 'deny', edit: 'deny', bash: 'deny' }],
    [{ bash: { 'rm *': 'deny' } }, { edit: 'ask', bash: 'deny' }],
    [{ edit: 'allow', '*': 'allow' }, undefined],
  ])('"ask" never lifts what OpenCode\'s own %j denies', async (permission, expected) => {
    const world = await bundleWorld({ 'policies/approval.json': { default: 'ask' } });
    world.write('projects/shop/opencode.json', { permission });
    await world.add();
    expect((await world.view('opencode')).profile.native.permission).toEqual(expected);
  });
});

describe('export', () => {
  const exportTo = (world, more) =>
    world.call('POST', '/v1/bundles/export', { profile: 'reviewer', path: '~/out', id: 'copy', ...more });

  test('keeps what loads on demand, leaves out overlays and secrets, and overwrites nothing', async () => {
    const world = await createWorld();
    world.write('.claude.json', { mcpServers: { wiki: { command: 'node', env: { WIKI_TOKEN: 'CANARY-93hd8s' } } } });
    world.write('skills/ship/SKILL.md', '---\nname: ship\ndescription: Ships\n---\n');
    world.write('skills/ship/run.sh', 'true', 0o755);
    world.write('skills/ship/.env', 'PASSWORD=CANARY-93hd8s');
    await world.apply({
      tools: [{ id: 'wiki', native: { harness: 'claude', name: 'wiki' }, global: true }],
      skills: [{ id: 'ship', path: '~/skills/ship', global: true }],
      instructions: [{ id: 'sql', text: 'Name columns.', load: 'on-demand', keywords: ['sql'], global: true }],
    });
    await world.ok('POST', '/v1/overlays', { project: 'shop', ttl: '1h', notes: ['AN_OVERLAY'] });
    expect((await exportTo(world, { dryRun: true })).body.written).toBe(false);
    expect((await exportTo(world)).status).toBe(200);
    const everything = JSON.stringify(snapshot(world.path('out')));
    expect(everything).not.toMatch(new RegExp(`CANARY|${GITHUB_TOKEN}|AN_OVERLAY|scripts/ship|${world.home}`));
    expect(readFileSync(world.path('out/mcp.json'), 'utf8')).toContain('${WIKI_TOKEN}');
    expect(statSync(world.path('out/skills/ship/run.sh')).mode & 0o100).toBe(0o100);
    expect((await exportTo(world)).body.code).toBe('folder-in-use');

    expect(problemsOf(await world.ok('POST', '/v1/bundles', { path: '~/out' }))).toEqual([]);
    const view = await world.explain('profile=copy');
    expect([view.harness.id, view.plan.text.match(/involves sql/g)]).toEqual(['codex', ['involves sql']]);
  });

  test('beside its own project, nothing is sent twice, and a new binding wins', async () => {
    const world = await createWorld();
    await exportTo(world);
    await world.ok('POST', '/v1/bundles', { path: '~/out' });
    await world.ok('POST', '/v1/approval', { cwd: '~/out', hash: (await world.get('/v1/approval?cwd=~/out')).hash });
    const plan = async (profile) => (await world.explain(`profile=${profile}`)).plan;
    expect(await plan('copy')).toEqual(await plan('reviewer'));
    await world.ok('PUT', '/v1/projects/shop/bindings/staging', { resource: 'server-b' });
    expect((await plan('copy')).text.match(/staging is \S+/g)).toEqual(['staging is server-b']);
  });

  test('refuses knowledge that holds a secret, and writes nothing', async () => {
    const world = await createWorld();
    world.write('kb/login.md', 'PASSWORD=CANARY-93hd8s');
    expect((await exportTo(world)).body.detail).toContain('~/kb/login.md:1');
    expect(existsSync(world.path('out'))).toBe(false);
  });
});
