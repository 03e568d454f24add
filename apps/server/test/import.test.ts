import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { snapshot } from './home';
import { codesOf, createWorld, itemOf } from './world';

const SHOP = 'projects/shop';
const SKILL = '---\nname: ship\ndescription: Ship it\n---\n';

async function livedIn() {
  const world = await createWorld({ story: false });
  world.append('.ssh/config', '\nHost *.corp !bad.corp\nHost *\nInclude more\n');
  world.write('.ssh/more', 'Host db stg');
  world.write('.claude/CLAUDE.md', 'Answer in British English.');
  world.write('.claude/skills/ship/SKILL.md', SKILL);
  world.write('.claude.json', {
    mcpServers: {
      github: { command: 'node', env: { GITHUB_TOKEN: 'CANARY_one', MODE: 'ro' } },
      wiki: { type: 'http', url: 'https://wiki.test/mcp', headers: { Authorization: 'Bearer CANARY_two' } },
      keyed: { command: 'node', args: ['--key', 'CANARY_three'] },
    },
  });
  world.append('.codex/config.toml', '\n[mcp_servers.github]\ncommand = "node"\n');
  world.write(`${SHOP}/.mcp.json`, { mcpServers: { local: { command: 'node' } } });
  world.write(`${SHOP}/package.json`, { scripts: { test: 'vitest', obscure: 'x' } });
  return { ...world, take: (more = {}) => world.ok('POST', '/v1/import', { cwd: world.shop, ...more }) };
}

test('a preview stores nothing, an import stores references, and a second one changes nothing', async () => {
  const world = await livedIn();
  const sources = snapshot(world.home);
  const preview = await world.take({ dryRun: true });
  expect(await world.get('/v1/export')).toEqual({ version: 1 });
  expect(preview.offers.map(({ key }) => key).sort()).toEqual([
    'fact:test',
    ...['claude-instructions', 'shop-agents', 'shop-instructions'].map((id) => `instruction:${id}`),
    'knowledge:shop-docs',
    ...['db', 'server-a', 'server-b', 'stg'].map((id) => `resource:${id}`),
    'skill:ship',
    ...['github', 'keyed', 'local', 'wiki'].map((id) => `tool:${id}`),
  ]);

  await world.take();
  const stored = await world.get('/v1/export');
  expect(stored.projects).toMatchObject([
    { id: 'shop', root: '~/projects/shop', facts: { test: { task: 'package.json#test' } }, tools: ['local'] },
  ]);
  expect(stored.tools[0]).toEqual({ id: 'github', native: { harness: 'claude', name: 'github' }, global: true });
  expect((await world.take()).offers.filter(({ status }) => status === 'new')).toEqual([]);
  expect(await world.get('/v1/export')).toEqual(stored);
  expect(snapshot(world.home)).toEqual(sources);
  expect(JSON.stringify([preview, snapshot(world.stateDir)])).not.toMatch(/CANARY|192\.0\.2|id_staging/);
});

test('what a harness already loads is not sent twice', async () => {
  const world = await livedIn();
  await world.take();
  const [claude, codex] = [await world.explain(), await world.explain('profile=reviewer')];
  expect(
    ['instruction:claude-instructions', 'instruction:shop-instructions', 'skill:ship'].map(
      (key) => itemOf(claude, key).reason.code,
    ),
  ).toEqual(Array(3).fill('already-loaded'));
  expect(claude.plan.args).not.toContain('--mcp-config');
  expect(codex.plan.text).toMatch(/British English[^]*Ship it/);
  expect(codex.plan.text).not.toMatch(/Every endpoint|Prices are/);
  expect(itemOf(codex, 'tool:github').target).toMatch(/^already in/);
});

test('only what is picked is imported, and a slip in a key is refused', async () => {
  const world = await livedIn();
  expect((await world.take({ pick: ['resource:*'], skip: ['stg'] })).applied.created).toEqual([
    'resource:server-a',
    'resource:server-b',
    'resource:db',
  ]);
  expect((await world.call('POST', '/v1/import', { cwd: world.shop, skip: ['tool:githb'] })).body.fix).toBe(
    'Did you mean "tool:github"?',
  );
});

test('adopting turns a literal token into a reference, also after a first import', async () => {
  const world = await livedIn();
  await world.take();
  const { offers } = await world.take({ adopt: ['all'] });
  expect((await world.get('/v1/tools/github')).mcp).toEqual({
    command: 'node',
    env: { GITHUB_TOKEN: '${GITHUB_TOKEN}', MODE: 'ro' },
  });
  expect((await world.get('/v1/tools/wiki')).mcp.headers).toEqual({ Authorization: 'Bearer ${WIKI_TOKEN}' });
  expect((await world.get('/v1/tools/keyed')).native).toBeDefined();
  expect(offers.find(({ key }) => key === 'tool:wiki').note).toContain('Set WIKI_TOKEN');
  expect((await world.take({ adopt: ['all'] })).applied).toMatchObject({ created: [], updated: [] });
  expect(JSON.stringify(snapshot(world.stateDir))).not.toContain('CANARY');
});

test('a broken file is named, a file with a secret is not picked, and the rest is imported', async () => {
  const world = await livedIn();
  world.write('.claude.json', '{"mcpServers":{"no');
  world.write('.claude/CLAUDE.md', 'PASSWORD=CANARY');
  const { problems, offers, applied } = await world.take();
  expect(problems).toEqual([expect.stringContaining('~/.claude.json is not valid JSON')]);
  expect(offers.find(({ key }) => key === 'instruction:claude-instructions')).toMatchObject({
    picked: false,
    note: expect.stringContaining('secret'),
  });
  expect(applied.created).toContain('resource:server-a');
});

test("Ruler's and Rulesync's rules are referred to, and not repeated beside the files generated from them", async () => {
  const world = await createWorld({ story: false });
  world.write(`${SHOP}/.ruler/style/naming.md`, 'Name things plainly.');
  world.write(`${SHOP}/.ruler/ruler.toml`, '[mcp_servers.search]\ncommand = "node"\nenv = { API_KEY = "CANARY" }');
  world.write(`${SHOP}/AGENTS.md`, '<!-- Generated by Ruler -->\n\nName things plainly.\n');
  world.write(`${SHOP}/.rulesync/rules/web.md`, '---\ntargets: ["*"]\nglobs: ["web/**"]\n---\nUse signals.');
  world.write(`${SHOP}/.rulesync/mcp.jsonc`, '{"mcpServers": {"docs": {"url": "https://docs.test"},}} // mine');
  await world.ok('POST', '/v1/import', { cwd: world.shop });

  const [claude, codex] = [await world.explain(), await world.explain('profile=reviewer')];
  expect(claude.plan.text).toMatch(/Name things plainly[^]*when you work on web\/\*\*/);
  expect(itemOf(codex, 'instruction:shop-style-naming').reason.code).toBe('already-loaded');
  expect([itemOf(codex, 'tool:docs').inclusion, codesOf(codex)]).toEqual(['always', ['env-unset']]);
});

test('an Agent-Box profile becomes a Profile, and its database stays byte-identical', async () => {
  const world = await createWorld({ story: false });
  const folder = '.agent-box/profiles/ops';
  world.write(`${folder}/dot-claude/CLAUDE.md`, 'You run operations.');
  world.write(`${folder}/dot-claude/skills/ship/SKILL.md`, SKILL);
  world.write(`${folder}/dot-claude/settings.json`, { env: { ANTHROPIC_API_KEY: 'CANARY' } });
  world.write(`${folder}/dot-claude.json`, {
    mcpServers: { pager: { command: 'node', env: { PAGER_TOKEN: 'CANARY' } } },
  });
  const database = new Sqlite(world.path('.agent-box/agent-box.db'));
  database
    .exec(
      "PRAGMA journal_mode = WAL; CREATE TABLE profiles (name, agent_type, display_name, description); INSERT INTO profiles VALUES ('ops', 'claude', 'Ops', ''), ('odd', 'other', '', '')",
    )
    .close();
  const sources = snapshot(world.path('.agent-box'));

  const { problems } = await world.ok('POST', '/v1/import', { cwd: '~' });
  expect(await world.get('/v1/profiles/ops')).toEqual({
    id: 'ops',
    harness: 'claude',
    include: ['instruction:ops-instructions', 'skill:ops-ship', 'tool:ops-pager'],
  });
  expect((await world.explain('profile=ops')).plan.text).toContain('You run operations.');
  expect((await world.explain()).plan.text).toBe('');
  expect(problems).toEqual([expect.stringContaining('odd')]);
  expect(snapshot(world.path('.agent-box'))).toEqual(sources);
});

test("a server is not taken for another project's server of the same name", async () => {
  const world = await livedIn();
  await world.take();
  world.write('projects/blog/.git/HEAD', 'ref: refs/heads/main');
  world.write('projects/blog/opencode.json', { mcp: { local: { type: 'local', command: ['node', 'blog.js'] } } });
  const cwd = `${world.home}/projects/blog`;
  await world.take({ cwd });
  expect(await world.get('/v1/projects/blog')).toMatchObject({ tools: ['local-2'] });
  expect(await world.get('/v1/tools/local-2')).toMatchObject({ native: { harness: 'opencode', name: 'local' } });
  for (const again of [{ cwd }, {}])
    expect((await world.take(again)).offers.filter(({ picked }) => picked)).toEqual([]);
});
