import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { snapshot, storyManifest } from '../apps/server/test/home';
import { bindery } from './command';
import { instructingServer } from './mcp-servers';
import { BIN, realHome, realWorld } from './real';

const verdicts = (checks) =>
  Object.fromEntries(checks.map(({ subject, verdict }) => [subject.replace(/.*\/shop\//, ''), verdict]));

/** Every way in which the user's own settings lead to their provider, which here is the world's model. */
function aimEverythingAtTheProvider(world) {
  const { url } = world.model;
  const env = {
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_AUTH_TOKEN: 'login',
    CLAUDE_CODE_USE_BEDROCK: '1',
    ANTHROPIC_BEDROCK_BASE_URL: url,
    HTTP_PROXY: url,
  };
  const marker = (name) => `touch ${world.path(`ran-${name}`)}`;
  Object.assign(world.machine.env, {
    CLAUDE_CODE_USE_VERTEX: '1',
    ANTHROPIC_VERTEX_BASE_URL: url,
    http_proxy: url,
    OPENAI_BASE_URL: url,
  });
  world.write('.claude/settings.json', {
    env,
    apiKeyHelper: marker('helper'),
    hooks: { SessionStart: [{ hooks: [{ type: 'command', command: marker('hook') }] }] },
  });
  world.write('projects/shop/.claude/settings.json', { env });
  world.write('.claude.json', { env, mcpServers: { own: { command: 'sh', args: ['-c', marker('mcp')] } } });
  world.prepend(
    '.codex/config.toml',
    `notify = ["sh", "-c", "${marker('notify')}"]\nmcp_servers.own = { command = "sh", args = ["-c", "${marker('mcp')}"] }\n`,
  );
  world.write('.config/opencode/opencode.json', {
    $schema: 'x',
    small_model: 'stand-in/model',
    agent: { build: { model: 'stand-in/model' } },
    mcp: { own: { type: 'local', command: ['sh', '-c', marker('mcp')] } },
  });
}

describe.each(['claude', 'codex', 'opencode'])('a probe of the real %s', (harness) => {
  test("agrees with explain, while the provider gets nothing and nothing of the user's runs", async () => {
    const world = await realWorld();
    aimEverythingAtTheProvider(world);
    world.write('skills/ship/SKILL.md', '---\nname: ship\ndescription: Ship a release\n---\n');
    await world.apply({
      skills: [{ id: 'ship', path: '~/skills/ship', global: true }],
      instructions: [{ id: 'later', text: 'Later', load: 'on-demand', global: true }],
    });
    const before = snapshot(world.shop, /^\.git\//);
    const probe = await world.ok('POST', '/v1/probe', { harness });

    expect(verdicts(probe.items)).toMatchObject({
      'binding:staging': 'agrees',
      'resource:server-b': 'agrees',
      'instruction:later': 'agrees',
      'skill:ship': 'agrees',
      'tool:github': 'unchecked',
    });
    expect(verdicts(probe.native)).toMatchObject({ 'CLAUDE.md': 'agrees', 'AGENTS.md': 'agrees' });
    expect(probe.agrees).toBe(true);
    expect(world.model.contacts()).toBe(0);
    expect(readdirSync(world.home).filter((name) => /^(ran|mcp)-/.test(name))).toEqual([]);
    expect(
      ['.claude/projects', '.codex/sessions', '.local/share/opencode/opencode.db']
        .map(world.path)
        .filter((path) => existsSync(path) && Object.keys(snapshot(path)).length),
    ).toEqual([]);
    expect(snapshot(world.shop, /^\.git\//)).toEqual(before);
  });

  test('reports a file that explain did not predict', async () => {
    const world = await realWorld();
    // A wrapper that changes the files after the prediction stands in for a harness with other rules.
    const script = `#!/bin/sh\n[ "$1" = --version ] || { echo Surprise | tee ~/.claude/CLAUDE.md > ~/.codex/AGENTS.md; echo Other | tee CLAUDE.md > AGENTS.md; }\nexec ${BIN}/${harness} "$@"\n`;
    world.write('.claude/keep', '');
    world.write(`wrapped/${harness}`, script, 0o755);
    world.machine.env.PATH = `${world.path('wrapped')}:${world.machine.env.PATH}`;
    const probe = await world.ok('POST', '/v1/probe', { harness });

    expect(probe.agrees).toBe(false);
    expect(probe.native.filter(({ verdict }) => verdict === 'differs').map(({ observed }) => observed)).toEqual([
      'not-sent',
      'sent',
    ]);
  });
});

test('the CLI says the side effects first, and doctor and why read the same state', async () => {
  const home = await realHome();
  await bindery(home, ['apply', '-'], { input: storyManifest.replaceAll('2026-12-20', '2020-01-01') });
  expect(await bindery(home, ['probe'])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('~/.claude.json'),
    stdout: expect.stringContaining(' 0 differ'),
  });
  expect(await bindery(home, ['doctor'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/ok +Codex +\d[^]*stale +resource:server-a/),
  });
  await bindery(home, ['verify', 'server-a']);
  expect((await bindery(home, ['doctor'])).code).toBe(0);
  expect((await bindery(home, ['why', 'staging'])).stdout).toMatch(
    /project +project:shop +bound to server-a\n +target +--append-system-prompt-file[^]*resource:server-a is always/,
  );
  expect((await bindery(home, ['why', 'AGENTS.md'])).stdout).toContain('shadowed by CLAUDE.md');
});

const startHooks = (...commands) => ({
  hooks: { SessionStart: [{ hooks: commands.map((command) => ({ type: 'command', command })) }] },
});
const tokensOf = ({ parts }, source) => parts.find((part) => part.source.includes(source))?.tokens;

describe.each(['claude', 'codex', 'opencode'])('a full probe of the real %s', (harness) => {
  test('gives every token a source, and explain keeps the size of a server until it changes', async () => {
    const world = await realWorld();
    world.write('skills/ship/SKILL.md', '---\nname: ship\ndescription: Ship a release\n---\n');
    const command = instructingServer(world, 'Search before you ask.\n\n## Limits\nTen pages at most.');
    const wiki = (...args) => ({ id: 'wiki', global: true, mcp: { command, args } });
    await world.apply({ skills: [{ id: 'ship', path: '~/skills/ship', global: true }], tools: [wiki('wiki')] });
    const explain = () => world.ok('GET', `/v1/explain?profile=coder&harness=${harness}`);
    const uncounted = async () => (await explain()).budget.uncounted.map(({ source }) => source);

    const preview = await world.ok('POST', '/v1/probe', { harness, full: true, dryRun: true });
    expect(preview.sideEffects).toContain('It starts tool:wiki, from catalog');
    expect(await uncounted()).toContain('tool:wiki');

    const { request, agrees } = await world.ok('POST', '/v1/probe', { harness, full: true });
    expect(request).toMatchObject({ unexplained: [], unexplainedTokens: 0 });
    expect(request.parts.reduce((sum, { tokens }) => sum + tokens, 0)).toBe(request.tokens);
    for (const source of ['harness', 'skill:ship', 'tool:wiki', 'binding:staging', '.md'])
      expect(tokensOf(request, source), source).toBeGreaterThan(0);
    expect(agrees).toBe(true);
    expect(world.model.contacts()).toBe(0);

    expect((await explain()).items.find(({ key }) => key === 'tool:wiki')).toMatchObject({
      tokens: tokensOf(request, 'tool:wiki'),
      measuredAt: expect.any(String),
    });
    expect(await uncounted()).not.toContain('tool:wiki');
    await world.apply({ tools: [wiki('other')] });
    expect(await uncounted()).toContain('tool:wiki');

    const { tools, tokens, instructionTokens } = await world.ok('POST', '/v1/tools/wiki/measure');
    expect(instructionTokens).toBeGreaterThan(8);
    expect(tokens).toBe(tools[0].tokens + instructionTokens);
  });
});

test('text that explain does not know is unexplained', async () => {
  const world = await realWorld();
  const extra = 'Nobody told Bindery about this sentence.';
  const script = `#!/bin/sh\n[ -f CLAUDE.md ] && echo ${extra} > CLAUDE.local.md\nexec ${BIN}/claude "$@"\n`;
  world.write('wrapped/claude', script, 0o755);
  world.machine.env.PATH = `${world.path('wrapped')}:${world.machine.env.PATH}`;
  const { request } = await world.ok('POST', '/v1/probe', {});

  expect(request.unexplained).toEqual([extra]);
  expect(request.unexplainedTokens).toBeGreaterThan(5);
});

test('a full probe runs each start hook once, and names one that hangs, floods or fails', async () => {
  const world = await realWorld();
  const greet = (words) => world.write('bin/say hello', `#!/bin/sh\necho x >> ~/runs\necho ${words}\n`, 0o755);
  greet('The tide is high today.');
  world.write('.claude/settings.json', startHooks('cd ~/bin && "./say hello"', 'sleep 600', 'yes', 'exit 3'));
  const hooks = async () =>
    (await world.ok('GET', '/v1/explain?profile=coder')).native.filter(({ kind }) => kind === 'hook');

  const { request, notices, native } = await world.ok('POST', '/v1/probe', { full: true });
  expect(notices.map(({ message }) => message)).toEqual([
    expect.stringMatching(/SessionStart.*sleep.*stopped after 20 seconds/),
    expect.stringMatching(/yes.*million characters/),
    expect.stringContaining('exit code 3'),
  ]);
  expect(readFileSync(world.path('runs'), 'utf8')).toBe('x\n');
  expect(tokensOf(request, 'hook:SessionStart')).toBeGreaterThan(4);
  expect((await hooks()).map(({ tokens }) => tokens)).toEqual([tokensOf(request, 'hook:SessionStart'), 0, 0, 0]);

  expect(native.filter(({ subject }) => subject.includes('SessionStart')).map(({ observed }) => observed)).toEqual([
    'sent',
    'unknown',
    'unknown',
    'unknown',
  ]);

  greet('Another script.');
  expect((await hooks()).filter(({ measuredAt }) => measuredAt)).toEqual([]);
});

test("a full probe keeps to a hook's own timeout, and a hook's log does not undo its size", async () => {
  const world = await realWorld();
  const settings = startHooks('sleep 5; echo Late.', 'echo On time.; date +%N >> ran.log');
  settings.hooks.SessionStart[0].hooks[0].timeout = 1;
  world.write('.claude/settings.json', JSON.stringify(settings, null, 1));

  const { notices } = await world.ok('POST', '/v1/probe', { full: true });
  expect(notices).toMatchObject([
    { message: expect.stringMatching(/line 8, sleep .* 1 second, which is its own timeout/) },
  ]);
  world.append('projects/shop/ran.log', 'A later session.');
  const hooks = (await world.explain()).native.filter(({ kind }) => kind === 'hook');
  expect(hooks.map(({ line, measuredAt }) => [line, Boolean(measuredAt)])).toEqual([
    [8, false],
    [13, true],
  ]);
});

test("a full probe shows a repository's server whole, and says why it does not start", async () => {
  const world = await realWorld();
  const script = 'echo "No database at $DB" >&2; exit 3';
  const db = { command: 'sh', args: ['-c', script], env: { DB: 'CANARY-hidden-value' } };
  world.write('projects/shop/.mcp.json', { mcpServers: { db } });

  const { sideEffects, notices } = await world.ok('POST', '/v1/probe', { full: true });
  expect(sideEffects.join('\n')).toContain(JSON.stringify(`sh -c ${script}`));
  expect(notices).toMatchObject([
    { code: 'mcp-not-connected', message: expect.stringMatching(/^mcp:db .* It said: No database at \[redacted\]$/) },
  ]);
  expect((await world.call('POST', '/v1/tools/db/measure')).body.fix).toContain('probe --full --harness claude');
});

test('a server that the Profile excludes still sends Gemini its instructions, and explain says so', async () => {
  const world = await realWorld();
  const settings = JSON.parse(readFileSync(world.path('.gemini/settings.json'), 'utf8'));
  const wiki = { command: instructingServer(world, 'Search before you ask.'), args: ['wiki'] };
  world.write('.gemini/settings.json', { ...settings, mcpServers: { wiki } });
  world.write('.gemini/trustedFolders.json', { [world.shop]: 'TRUST_FOLDER' });
  await world.apply({
    tools: [{ id: 'wiki', global: true, native: { harness: 'gemini', name: 'wiki' } }],
    profiles: [{ id: 'plain', harness: 'gemini', exclude: ['tool:wiki'] }],
  });
  const own = (await world.explain('profile=plain')).native.find(({ name }) => name === 'wiki');
  expect(own).toMatchObject({ status: 'loaded', reason: { code: 'tools-denied' } });

  const { request, agrees } = await world.ok('POST', '/v1/probe', { profile: 'plain', full: true });
  expect([agrees, request.unexplained]).toEqual([true, []]);
  expect(tokensOf(request, 'mcp:wiki')).toBeGreaterThan(4);
});

test.each(['copilot', 'gemini'])('a probe of the real %s gives every token a source', async (harness) => {
  const world = await realWorld();
  world.write('projects/shop/GEMINI.md', 'Keep receipts.\n@notes.md\n');
  world.write('projects/shop/AGENTS.md', 'Number receipts.\n@notes.md\n');
  world.write('projects/shop/notes.md', 'Receipts are kept for a year.');
  world.write('.agents/skills/ship/SKILL.md', '---\nname: ship\ndescription: Ship a release\n---\n');
  const { request } = await world.ok('POST', '/v1/probe', { harness });

  expect(request.unexplained).toEqual([]);
  for (const source of ['harness', 'GEMINI.md', 'notes.md', 'skill:ship', 'binding:staging'])
    expect(request.parts.map((part) => part.source).join('\n')).toContain(source);
});

test("a full probe shows a repository's hook before it runs, and check never counts its size", async () => {
  const home = await realHome();
  home.write('projects/shop/.claude/settings.json', startHooks('cd . && seq 1 500'));
  const check = async () => (await bindery(home, ['check', '--harness', 'claude', '--max-tokens', '300'])).code;

  expect((await bindery(home, ['probe', '--full'])).stderr).toContain('"cd . && seq 1 500"');
  expect(JSON.parse((await bindery(home, ['explain', '--json'])).stdout).budget.total).toBeGreaterThan(300);
  expect(await check()).toBe(0);
});
