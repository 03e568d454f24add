// What Cline adds to its file was recorded from its CLI, version 3.0.76.
import { hashOf } from '@bindery/engine';
import { execFileSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { editGeneratedFile } from '../src/features/sync/edits';
import { withSyncLock } from '../src/features/sync/lock';
import { syncStatePath } from '../src/features/sync/state';
import { CLAW, syncWorld, treeOf } from './sync-world';

const CLINE = '.cline/data/settings/cline_mcp_settings.json';
const CLAW_CONFIG = '.openclaw/openclaw.json';
const URL = 'http://127.0.0.1:9/mcp';
const LAST_ERROR = { lastError: 'SSE error: Non-200 status code (405)' };
const SQL_RULE = {
  id: 'sql',
  text: 'Name every index.',
  globs: ['**/*.sql', '*.ddl'],
  load: 'on-demand',
  global: true,
};

async function worldWithWiki(env = {}) {
  const world = await syncWorld({ env });
  const json = (path) => JSON.parse(world.read(path));
  const setWiki = (mcp) => world.apply({ tools: [{ id: 'wiki', global: true, mcp }] });
  await setWiki({ url: URL });
  function editAsCline(change) {
    const file = json(CLINE);
    change(file.mcpServers);
    world.write(CLINE, `${JSON.stringify(file, null, 2)}\n`, 0o600);
  }
  return { ...world, json, setWiki, editAsCline };
}

describe('Cline', () => {
  test("an HTTP server names its transport, and a note says that the CLI leaves a header's variable", async () => {
    const world = await worldWithWiki();
    await world.setWiki({ url: URL, headers: { Authorization: 'Bearer ${WIKI_KEY}' } });
    const { notes } = await world.sync('cline');
    expect(world.json(CLINE).mcpServers.wiki.type).toBe('streamableHttp');
    expect(notes).toEqual([expect.stringMatching(/^tool:wiki has a variable in a header/)]);
  });

  test('a local server gets its variables in the CLI, which only inherits, and in the editor, which only expands', async () => {
    const world = await worldWithWiki();
    const env = { A: '${B}', B: '${A}', MIXED: '"`$(id)`\\ ${A}', PLAIN: '$A' };
    await world.setWiki({ command: process.execPath, args: ['-p', 'JSON.stringify(process.env)'], env });
    await world.sync('cline');
    const entry = world.json(CLINE).mcpServers.wiki;
    const user = { A: 'one "$B"', B: 'two' };
    const expanded = Object.entries(entry.env).map(([name, value]) => [
      name,
      value.replace(/\$\{env:(\w+)\}/, (_, variable) => user[variable]),
    ]);
    for (const given of [{ ...user, ...entry.env }, Object.fromEntries(expanded)])
      expect(JSON.parse(execFileSync(entry.command, entry.args, { env: given, encoding: 'utf8' }))).toMatchObject({
        A: user.B,
        B: user.A,
        MIXED: `"\`$(id)\`\\ ${user.A}`,
        PLAIN: '$A',
      });
  });

  test('what it adds to an entry is kept and never shown, and a login does not pass to another address', async () => {
    const world = await worldWithWiki();
    await world.sync('cline');
    const added = { disabled: true, autoApprove: ['lookup'], oauth: { tokens: { access_token: 'hunter2' } } };
    world.editAsCline(({ wiki }) => Object.assign(wiki, added));
    expect((await world.preview()).current).toBe(true);

    await world.setWiki({ url: URL, headers: { 'X-Mode': 'ro' } });
    const kept = await world.sync();
    expect(world.json(CLINE).mcpServers.wiki).toMatchObject({ ...added, headers: { 'X-Mode': 'ro' } });
    await world.setWiki({ url: `${URL}2` });
    const moved = await world.sync();
    expect(world.json(CLINE).mcpServers.wiki).toEqual({ type: 'streamableHttp', url: `${URL}2`, disabled: true });
    expect(JSON.stringify([kept, moved, await world.restore()])).not.toContain('hunter2');
  });

  test("restore takes only Bindery's servers out of a file that has changed since", async () => {
    const world = await worldWithWiki();
    await world.sync('cline');
    world.editAsCline((servers) => {
      servers.wiki.oauth = LAST_ERROR;
      servers.mine = { command: 'mine' };
    });
    await world.restore();
    expect(world.json(CLINE)).toEqual({ mcpServers: { mine: { command: 'mine' } } });
    expect(statSync(world.path(CLINE)).mode & 0o777).toBe(0o600);

    await world.sync('cline');
    world.editAsCline(({ wiki }) => (wiki.url += '/mine'));
    await world.expectRefusal({ restore: true }, 'has been edited');
  });

  test.each([
    [{ CLINE_DIR: '~/a' }, 'a/data/settings/cline_mcp_settings.json'],
    [{ CLINE_DIR: '~/a', CLINE_DATA_DIR: '~/b' }, 'b/settings/cline_mcp_settings.json'],
    [{ CLINE_DATA_DIR: '~/b', CLINE_MCP_SETTINGS_PATH: '~/c/servers' }, 'c/servers'],
  ])('%j moves its file', async (env, path) => {
    const world = await worldWithWiki(env);
    const before = treeOf(world.home);
    await world.sync('cline');
    await world.setWiki({ url: `${URL}2` });
    await world.sync();
    expect([world.json(path).mcpServers.wiki.url, existsSync(world.path(CLINE))]).toEqual([`${URL}2`, false]);
    world.write(path, world.json(path));
    await world.restore();
    await world.restore();
    expect(treeOf(world.home)).toEqual(before);
  });
});

test('files as 0.1.0 wrote them are updated and restored, after Cline has edited its own', async () => {
  const world = await worldWithWiki();
  await world.apply({ instructions: [SQL_RULE] });
  const before = treeOf(world.home);
  const rulePath = 'projects/shop/.cursor/rules/bindery-instruction-sql.mdc';
  const rule = editGeneratedFile(undefined, { head: '---\nglobs: "**/*.sql,*.ddl"\n---\n', body: 'Old.\n' })['text'];
  const state = {
    cursor: { profile: 'coder', servers: {} },
    cline: { profile: 'coder', servers: { wiki: hashOf({ url: URL }) } },
  };
  const { app } = world.server;
  withSyncLock(app, world.shop, (history) =>
    history.commit(
      [
        [world.path(rulePath), rule],
        [world.path(CLINE), JSON.stringify({ mcpServers: { wiki: { url: URL } } }, null, 2)],
        [syncStatePath(app, world.shop), JSON.stringify(state)],
      ].map(([path, text]) => ({ path, before: undefined, after: Buffer.from(text) })),
    ),
  );
  world.editAsCline(({ wiki }) => (wiki.oauth = LAST_ERROR));

  await world.sync();
  expect(world.json(CLINE).mcpServers.wiki.type).toBe('streamableHttp');
  expect(world.read(rulePath)).toContain('\nglobs: **/*.sql,*.ddl\n');
  await world.restore();
  expect(world.read(rulePath)).toBe(rule);
  await world.restore();
  expect(treeOf(world.home)).toEqual(before);
});

describe('OpenClaw', () => {
  const defaults = "{agents: {defaults: {workspace: '~/set'}}, /* JSON5 */}";

  test.each([
    [{ OPENCLAW_PROFILE: 'Default' }, {}, '.openclaw/workspace'],
    [{ OPENCLAW_PROFILE: 'work' }, {}, '.openclaw-work/workspace'],
    [{ OPENCLAW_PROFILE: 'work' }, { '.openclaw/workspace-work/SOUL.md': '' }, '.openclaw/workspace-work'],
    [{ OPENCLAW_STATE_DIR: '~/state' }, {}, 'state/workspace'],
    [{ OPENCLAW_STATE_DIR: '~/state', OPENCLAW_WORKSPACE_DIR: '~/given' }, {}, 'given'],
    [{ OPENCLAW_HOME: '~/other' }, {}, 'other/.openclaw/workspace'],
    [{ OPENCLAW_WORKSPACE_DIR: '~/given' }, { [CLAW_CONFIG]: `\uFEFF${defaults}\r\n` }, 'set'],
    [{ OPENCLAW_CONFIG_PATH: '~/claw.json' }, { 'claw.json': defaults }, 'set'],
    [{}, { [CLAW_CONFIG]: "{agents: {entries: {main: {workspace: '~/own'}}}}" }, 'own'],
  ])('with %j and %j, the workspace is %s', async (env, files, workspace) => {
    const world = await syncWorld({ env });
    for (const [path, text] of Object.entries(files)) world.write(path, text);
    expect((await world.sync('openclaw')).files).toMatchObject([{ path: world.path(`${workspace}/AGENTS.md`) }]);
  });

  test('servers go under mcp.servers, but not one whose unset variable could stop the gateway', async () => {
    const world = await worldWithWiki();
    world.write(CLAW_CONFIG, '{\n  "gateway": {\n    "auth": "hunter2"\n  }\n}\n');
    const result = await world.sync('openclaw');
    expect(world.json(CLAW_CONFIG).mcp.servers).toEqual({
      docs: { command: world.path('bin/tiny-mcp'), args: ['docs'] },
      wiki: { transport: 'streamable-http', url: URL },
    });
    expect(result.notes).toEqual(['tool:github is not synced: OpenClaw cannot express its variables.']);
    expect(JSON.stringify(result)).not.toContain('hunter2');
  });

  test.each([
    [undefined, 'Run openclaw setup'],
    ['{gateway: {}}', 'only as JSON with comments'],
    ['{"agents": {"$include": "./agents.json"}}', 'a workspace that it names was not seen'],
    ['{"agents": ', 'a workspace that it names was not seen'],
  ])('the configuration %j is a note, and the text is still synced', async (config, note) => {
    const world = await syncWorld();
    if (config) world.write(CLAW_CONFIG, config);
    expect((await world.sync('openclaw')).notes.join()).toContain(note);
    expect(world.read(CLAW)).toContain('staging is server-a');
  });

  test.each(['Mine.\n', 'Mine.', 'Mine.\r\n'])('restore keeps what the agent has added to %j', async (mine) => {
    const world = await syncWorld();
    world.write(CLAW, mine);
    await world.sync('openclaw');
    await world.patch('projects/shop', { facts: { test: 'tox $&' } });
    await world.sync();
    world.prepend(CLAW, 'Learnt.\n');
    await world.restore();
    expect(world.read(CLAW)).toMatch(/^Learnt[^]*test: pytest/);
    await world.restore();
    expect(world.read(CLAW)).toBe(`Learnt.\n${mine}`);
  });
});

test('a server that VS Code has moved to .mcp.json is not written again', async () => {
  const world = await worldWithWiki();
  const path = 'projects/shop/.vscode/mcp.json';
  await world.sync('copilot');
  const { wiki, ...servers } = world.json(path).servers;
  world.write(path, { servers });
  world.write('projects/shop/.mcp.json', {
    mcpServers: { wiki: { ...wiki, tools: ['*'] }, docs: { command: 'other' } },
  });
  expect(await world.preview()).toMatchObject({
    current: true,
    notes: [expect.stringMatching(/tool:wiki.*\.mcp\.json/)],
  });
  await world.restore();
  expect(existsSync(world.path(path))).toBe(false);
});

test("Trae's switch is mentioned only when a server is written", async () => {
  const world = await syncWorld();
  expect((await world.preview('trae')).notes.join()).toContain('switch on project MCP');
  await world.patch('profiles/coder', { exclude: ['tool:*'] });
  expect((await world.preview('trae')).notes).toEqual([]);
});
