import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { snapshot } from '../apps/server/test/home';
import { APP } from '../apps/server/test/set-up';
import { codesOf, itemOf } from '../apps/server/test/world';
import { httpWitness } from './mcp-servers';
import { AGENTS } from './real';
import { realSetUp } from './set-up';

const TAKE_SERVERS = ['claude', 'codex', 'opencode', 'copilot'];
const otherThan = (harness) => (harness === 'claude' ? 'codex' : 'claude');
const startOf = ({ starts }, name) => starts.find((start) => start.name === name);

/** Two addresses on loopback: one that wants a login, and one where nothing listens any more. */
async function brokenAddresses() {
  const listen = async () => {
    const server = createServer((_, response) => response.writeHead(401, { 'www-authenticate': 'Bearer' }).end());
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return { server, url: `http://127.0.0.1:${server.address().port}/mcp` };
  };
  const [locked, stopped] = [await listen(), await listen()];
  stopped.server.close();
  onTestFinished(() => void locked.server.close().closeAllConnections());
  return { locked: locked.url, stopped: stopped.url };
}

describe.each(TAKE_SERVERS)('the real %s', (harness) => {
  const home = otherThan(harness);

  test('starts beside servers that are down, with a notice for each, and waits for a slow one', async () => {
    const world = await realSetUp();
    const { locked, stopped } = await brokenAddresses();
    world.addServer('gemini', 'locked', { url: locked, oauth: { clientId: 'mine' } });
    world.addServer('gemini', 'stopped', { url: stopped });
    world.addServer(home, 'dies', { command: 'node', args: ['-e', 'process.exit(3)'] });
    world.addServer(home, 'slow', { env: { DELAY: '3000' } });
    await world.take();
    const { record, first, view } = await world.through(harness, { turns: [] });

    expect(record).toMatchObject({ status: 'succeeded', delivered: true });
    expect(first).toMatch(/mcp__slow|slow.slow_look/);
    const named = record.notices.map(({ code, message }) => `${code} ${/server (\w+)/.exec(message)[1]}`);
    expect(named.sort()).toEqual(['dies', 'locked', 'stopped'].map((name) => `mcp-not-connected ${name}`));
    expect(itemOf(view, 'tool:locked').fields.oauth).toBe('lost');
    expect(view.diagnostics).toContainEqual(expect.objectContaining({ code: 'setting-lost', item: 'tool:locked' }));
  });

  test('fails without a required server, before the model is asked', async () => {
    const world = await realSetUp();
    world.addServer(home, 'dies', { command: 'node', args: ['-e', 'process.exit(3)'] });
    await world.take();
    await world.patch('tools/dies', { required: true });
    const { record, first } = await world.through(harness, { turns: [] });
    expect(record).toMatchObject({ status: 'failed', error: { code: 'mcp-not-connected' } });
    expect(first).toBe('');
  });

  test("gets other harnesses' servers with their variables, folders, names and filters", async () => {
    const world = await realSetUp({ env: { TOKEN: 'CANARY_shell', MY_DSN: 'CANARY_dsn' } });
    const { url } = await httpWitness();
    world.write('.secrets/forge', 'CANARY_file\n');
    world.write(`${APP}/tools/keep`, '');
    const [inheriting, referring] = harness === 'opencode' ? ['claude', undefined] : ['opencode', 'opencode'];
    world.addServer(inheriting, 'Docker', { args: ['Docker', 'run', '-e', 'TOKEN'] });
    if (referring) world.addServer(referring, 'forge', { env: { KEY: '{file:~/.secrets/forge}', TEXT: '${TOKEN}' } });
    world.addServer('gemini', 'dsn', {
      args: ['dsn', '${HOME}/notes'],
      env: { DSN: '$MY_DSN' },
      excludeTools: ['dsn_drop'],
    });
    world.addServer('gemini', 'wiki', { url: `${url}?read_only=true` });
    world.addServer('gemini', 'only', { includeTools: ['only_look'] });
    world.addServer('claude', 'moved', { level: 'project', cwd: 'tools' });
    world.addServer('claude', 'data', { level: 'project', env: { DIR: '${CLAUDE_PROJECT_DIR}/data' } });
    await world.take();
    const launched = await world.through(harness, { folder: 'apps/web' });
    const { text, view } = launched;

    expect(startOf(launched, 'Docker').env.TOKEN).toBe('CANARY_shell');
    expect(itemOf(view, 'tool:Docker').nativeName).toBe('Docker');
    if (referring) expect(startOf(launched, 'forge').env).toMatchObject({ KEY: 'CANARY_file', TEXT: '${TOKEN}' });
    expect(startOf(launched, 'dsn')).toMatchObject({ args: [`${world.home}/notes`], env: { DSN: 'CANARY_dsn' } });
    expect(startOf(launched, 'dsn').env.TOKEN, 'Gemini CLI keeps this from its servers').toBeUndefined();
    for (const tool of ['dsn_look', 'wiki_lookup']) expect(text).toContain(tool);
    expect(text).not.toMatch(/dsn_drop|only_drop/);
    if (harness === 'claude') expect(itemOf(view, 'tool:only').reason.code).toBe('not-projected');
    else {
      expect(text).toContain('only_look');
      expect(startOf(launched, 'moved').cwd).toBe(`${world.app}/tools`);
      expect([itemOf(view, 'tool:data').reason.code, startOf(launched, 'data')]).toEqual(['env-unset', undefined]);
      expect(codesOf(view)).toContain('env-unset');
    }
    expect(JSON.stringify([view, snapshot(world.stateDir)])).not.toContain('CANARY_');
  });
});

test.each([
  { harness: 'claude', from: 'codex', limit: { tool_timeout_sec: 1 }, call: AGENTS[0].mcp('t', 't_look') },
  { harness: 'codex', from: 'claude', limit: { timeout: 1000 }, call: AGENTS[1].mcp('t', 't_look') },
  { harness: 'opencode', from: 'gemini', limit: { timeout: 4000 }, call: { tool: 't_t_look', input: {} } },
  { harness: 'copilot', from: 'gemini', limit: { timeout: 4000 }, call: { tool: 't-t_look', input: {} } },
])('the real $harness keeps the tool timeout that a server has in $from', async ({ harness, from, limit, call }) => {
  const world = await realSetUp();
  world.addServer(from, 't', { env: { SLOW: '20000' }, ...limit });
  await world.take();
  await world.patch('tools/t', { autoApprove: true });
  const { text, first } = await world.through(harness, { turns: [call] });
  const timeouts = (request) => request.match(/timed out/gi)?.length ?? 0;
  expect(timeouts(text)).toBeGreaterThan(timeouts(first));
  expect(text).not.toContain('TOOL_RAN');
});

test('a required server that wants a login fails the launch once the harness says so', async () => {
  const world = await realSetUp();
  await world.apply({
    tools: [{ id: 'locked', global: true, required: true, mcp: { url: (await brokenAddresses()).locked } }],
  });
  const { record } = await world.through('claude');
  expect(record).toMatchObject({ status: 'failed', error: { message: 'tool:locked is required, and did not start.' } });
});

test("the real codex starts the project's db beside the user's, under another name", async () => {
  const world = await realSetUp();
  world.addServer('codex', 'db', { args: ['personal'] });
  world.addServer('claude', 'db', { level: 'project', args: ['projects'] });
  await world.take();
  const { servers, view } = await world.through('codex');
  expect(servers.sort()).toEqual(['personal', 'projects']);
  expect(itemOf(view, 'tool:db').nativeName).toMatch(/^db-\w+$/);
  expect((await world.through('claude')).servers).toEqual(['projects']);
});

test('excluding a server on the real gemini grants nothing, starts nothing, and keeps the policies of the user', async () => {
  const world = await realSetUp();
  for (const name of ['deploy', 'kept']) world.addServer('gemini', name, { trust: true });
  for (const name of ['asks', 'banned']) world.addServer('gemini', name);
  world.merge('.gemini/settings.json', { mcp: { excluded: ['banned'] } });
  world.write(
    '.gemini/policies/mine.toml',
    '[[rule]]\nmcpName = "kept"\ntoolName = "kept_drop"\ndecision = "deny"\npriority = 500\n',
  );
  await world.take();
  await world.apply({ profiles: [{ id: 'careful', harness: 'gemini', exclude: ['tool:deploy'] }] });
  const { text, servers } = await world.through('gemini', {
    profile: 'careful',
    turns: [{ tool: 'mcp_asks_asks_look', input: {} }],
  });

  expect(text).toContain('mcp_kept_kept_look');
  expect(text).not.toMatch(/TOOL_RAN|mcp_deploy|kept_drop|asks_drop/);
  expect(servers).not.toContain('banned');
});
