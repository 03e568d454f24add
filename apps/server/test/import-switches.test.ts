import { describe, expect, test } from 'vitest';
import { REAL_HARNESSES } from './random-set-up';
import { APP, skillText, withSetUp } from './set-up';
import { codesOf, createWorld, itemOf } from './world';

const setUp = async (options = {}) => withSetUp(await createWorld({ story: false, ...options }));

describe.each(REAL_HARNESSES)('what is switched off in %s', (harness) => {
  const [home, launched] = ['claude', 'opencode', 'codex'].filter((other) => other !== harness);

  test('is not added to any harness: a server, a tool or a skill', async () => {
    const world = await setUp();
    for (const name of ['off', 'db']) world.addServer(home, name);
    world.write(`${APP}/.ruler/skills/ship/SKILL.md`, skillText('ship'));
    await world.take();
    world.switchServerOff(harness, 'off');
    world.switchToolOff(harness, 'db');
    world.switchSkillOff(harness, 'ship');
    const view = await world.viewOn(launched);

    for (const key of ['tool:off', 'skill:ship']) expect(itemOf(view, key).reason.code).toBe('switched-off');
    expect(JSON.stringify(view.plan)).toMatch(harness === 'copilot' ? /db_look/ : /db_drop/);
    expect(codesOf(view)).toEqual([]);
  });
});

test("a server that is off in Gemini's enablement file is not imported, and is ignored in explain", async () => {
  const world = await setUp();
  world.addServer('gemini', 'Docs');
  world.switchServerOff('gemini', 'docs');
  expect((await world.take()).applied.created).toEqual([]);
  expect((await world.viewOn('gemini')).native.find(({ name }) => name === 'Docs').status).toBe('ignored');
});

test("a personal server that is off does not switch off the project's other one of that name", async () => {
  const world = await setUp();
  world.addServer('codex', 'db', { args: ['personal'], enabled: false });
  world.addServer('claude', 'db', { level: 'project' });
  await world.take();
  expect(itemOf(await world.viewOn('codex'), 'tool:db').inclusion).toBe('always');
});

test('a filter that a harness cannot take keeps the server out, and blocks the launch if it is required', async () => {
  const world = await setUp();
  world.addServer('claude', 'db');
  world.switchToolOff('claude', 'db', 'drop_*');
  await world.take();
  expect(codesOf(await world.viewOn('codex'))).toEqual(['not-projected']);
  await world.patch('tools/db', { required: true });
  expect(codesOf(await world.viewOn('codex'))).toEqual(['required-missing', 'not-projected']);
  expect(codesOf(await world.viewOn('opencode'))).toEqual([]);
});

test('an adopted server keeps its filter, timeouts and folder, and one that reads a file stays a reference', async () => {
  const world = await setUp();
  world.write('secret', 'CANARY');
  world.addServer('codex', 'db', { level: 'project', cwd: 'apps', startup_timeout_sec: 90, tool_timeout_sec: 5 });
  world.addServer('opencode', 'forge', { env: { KEY: '{file:~/secret}' } });
  world.switchToolOff('claude', 'db');
  await world.take({ adopt: ['all'] });
  expect((await world.get('/v1/tools/db')).mcp).toMatchObject({
    cwd: 'project:apps',
    startupTimeoutSeconds: 90,
    toolTimeoutSeconds: 5,
    excludeTools: ['db_drop'],
  });
  expect((await world.get('/v1/tools/forge')).native).toBeDefined();
  expect((await world.viewOn('claude')).plan.env.MCP_TIMEOUT).toBe('90000');
  const synced = await world.ok('POST', '/v1/sync', { cwd: world.app, hosts: ['cursor'] });
  expect(JSON.stringify(synced)).toContain('tool:db is not synced: some of its tools are switched off');
});

test("references are filled in from Claude Code's settings and Gemini's .env, and a secret stays out of argv", async () => {
  const world = await setUp({ env: { API_TOKEN: 'CANARY_one' } });
  world.merge('.claude/settings.json', { env: { REGION: 'CANARY_two' } });
  world.write('.gemini/.env', 'MY_DSN=CANARY_three');
  world.addServer('claude', 'region', { env: { URL: 'https://${REGION}.test' } });
  world.addServer('gemini', 'dsn', { env: { DSN: 'db/$MY_DSN' } });
  world.addServer('claude', 'exposed', { args: ['--header', 'Authorization: Bearer ${API_TOKEN}'] });
  await world.take();
  const view = await world.viewOn('codex');
  expect(view.diagnostics).toMatchObject([{ code: 'not-projected', item: 'tool:exposed' }]);
  expect(JSON.stringify(view)).not.toContain('CANARY');
});

test("Codex's trust decides about a project's servers, and Copilot starts one of .mcp.json only once", async () => {
  const world = await setUp();
  for (const name of ['both', 'only']) world.addServer('claude', name, { level: 'project' });
  world.addServer('codex', 'both', { level: 'project' });
  await world.take();
  const fatesAt = async (trust) => {
    world.merge('.codex/config.toml', { projects: { [world.app]: { trust_level: trust } } });
    return (await world.viewOn('codex')).items.map(({ nativeName, reason }) => nativeName ?? reason.code);
  };
  expect(await fatesAt('')).toEqual(['untrusted', 'only']);
  expect(await fatesAt('untrusted')).toEqual(['switched-off', 'switched-off']);
  expect(await fatesAt('trusted')).toEqual(['both', 'only']);
  expect(itemOf(await world.viewOn('copilot'), 'tool:only').nativeName).toBe('only');
});

test('an address with an id and a list of features is no secret', async () => {
  const world = await setUp();
  world.addServer('gemini', 'db', {
    url: 'https://db.test/mcp?project_ref=abcdefghijklmnopqrst&features=docs%2Caccount%2Cdatabase',
  });
  await world.take();
  expect(itemOf(await world.viewOn('codex'), 'tool:db').inclusion).toBe('always');
});

test.each([
  ['claude', '.claude/settings.json', { permissions: { deny: ['mcp__*__*_drop'] } }, 'opencode'],
  ['opencode', '.config/opencode/opencode.json', { permission: { '*_drop': 'deny' } }, 'claude'],
])("a pattern for any server in %s holds for that harness's servers", async (home, file, settings, launched) => {
  const world = await setUp();
  world.addServer(home, 'db');
  world.addServer('gemini', 'other');
  world.merge(file, settings);
  await world.take();
  const view = await world.viewOn(launched);
  expect(['tool:db', 'tool:other'].map((key) => itemOf(view, key).fields.excludeTools)).toEqual([
    'converted',
    undefined,
  ]);
});

test('what Claude Code may not read is not put into its prompt, and a harness without skills gets none', async () => {
  const world = await setUp();
  world.write(`${APP}/GEMINI.md`, 'Open. @./private/ops.md');
  world.write(`${APP}/private/ops.md`, 'CANARY');
  world.write(`${APP}/.gemini/skills/ship/SKILL.md`, skillText('ship'));
  await world.take();
  world.merge('.claude/settings.json', { permissions: { deny: ['Read(./private/**)', 'Read(.gemini)'] } });
  world.merge('.codex/config.toml', { skills: { include_instructions: false } });
  const view = await world.viewOn('claude');
  expect(view.plan.text).toContain('Open.');
  expect(view.plan.text).not.toContain('CANARY');
  for (const one of [view, await world.viewOn('codex')])
    expect(itemOf(one, 'skill:ship').reason.code).toBe('switched-off');
});

test('a settings file that cannot be read is named wherever one of its switches could have counted', async () => {
  const world = await setUp();
  world.addServer('claude', 'db');
  await world.take();
  world.write('.claude/settings.json', '{"permissions": {"deny": ["mcp__db"],}}');
  expect(codesOf(await world.viewOn('codex'))).toEqual(['file-unreadable']);
});

test("a folder's server applies there, a mistyped kind is refused, and adopted tokens get names of their own", async () => {
  const world = await setUp();
  world.write(`${APP}/apps/web/.mcp.json`, { mcpServers: { web: { command: 'node', args: ['web.js'] } } });
  for (const name of ['one', 'two']) world.addServer('gemini', name, { env: { API_TOKEN: `CANARY_${name}` } });
  expect((await world.call('POST', '/v1/import', { cwd: world.app, skip: ['tools:*'] })).body.fix).toBe(
    'Did you mean "tool:*"?',
  );
  await world.take({ adopt: ['one', 'two'] });
  expect((await world.get('/v1/tools/two')).mcp.env).toEqual({ API_TOKEN: '${TWO_API_TOKEN}' });
  expect(itemOf(await world.viewOn('codex', 'apps/web'), 'tool:web').inclusion).toBe('always');
  expect(itemOf(await world.viewOn('codex'), 'tool:web').reason.code).toBe('other-folder');
});
