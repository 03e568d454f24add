import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { snapshot } from '../apps/server/test/home';
import { launchOnWire, realWorld } from './real';

/** It leaves a mark that holds its second argument, its folder and $WORD. */
const SERVER = `#!/usr/bin/env node
const [name, note] = process.argv.slice(2);
require('node:fs').writeFileSync(__dirname + '/../marks/' + name, JSON.stringify([note, process.cwd(), process.env.WORD]));
const results = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name, version: '1' },
    instructions: 'Ask ' + name + ' first.\\n\\nThen <wait>.',
  }),
  'tools/list': () => ({ tools: [{ name: 'look', description: 'Look in ' + name, inputSchema: { type: 'object' } }] }),
};
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const reply = results[method] ? { result: results[method](params) } : { error: { code: -32601, message: 'No' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
});
`;

const described = (name) => `---\nname: ${name}\ndescription: What ${name} is for\n---\nBody.\n`;

async function setUp() {
  const world = await realWorld();
  const command = world.write('bin/marking', SERVER, 0o755);
  world.write('marks/.keep', '');
  const server = (name, note = '', more = {}) => ({ command, args: [name, note], ...more });
  const takeMarks = () =>
    Object.fromEntries(
      readdirSync(world.path('marks'))
        .filter((name) => name !== '.keep')
        .map((name) => {
          const mark = readFileSync(world.path(`marks/${name}`), 'utf8');
          rmSync(world.path(`marks/${name}`));
          return [name, mark];
        }),
    );
  const addSettings = (path, settings) =>
    world.write(path, { ...JSON.parse(readFileSync(world.path(path), 'utf8')), ...settings });
  return { world, command, server, takeMarks, addSettings };
}

const SET_UPS = {
  async copilot({ world, server }) {
    const says = (text) => ({ type: 'command', bash: `echo '{"additionalContext":"${text}"}'` });
    const kit = '.copilot/installed-plugins/market/kit';
    world.write(`${kit}/plugin.json`, { name: 'kit' });
    world.write(`${kit}/.mcp.json`, {
      mcpServers: { brought: server('brought', '${PLUGIN_ROOT}/data'), unwanted: server('unwanted') },
    });
    world.write(`${kit}/skills/tidy/SKILL.md`, described('tidy'));
    world.write(`${kit}/commands/go.md`, described('go'));
    world.write(`${kit}/agents/scout.agent.md`, described('scout'));
    world.write('.copilot/agents/mine.agent.md', described('My Agent'));
    world.write('.copilot/copilot-instructions.md', 'Be brief.');
    world.write('.copilot/mcp-config.json', {
      mcpServers: { 'my.own': server('own', '', { env: { WORD: '${GITHUB_TOKEN}' } }), off: server('off') },
    });
    world.write('.copilot/hooks/start.json', {
      version: 1,
      hooks: {
        sessionStart: [says('Tide one.'), says('Tide two.')],
        UserPromptSubmit: [says('The later note.'), { type: 'command', bash: 'true' }],
        userPromptSubmitted: [says('The earlier note.')],
      },
    });
    const record = { name: 'kit', marketplace: 'market', enabled: true, installed_at: '2026-01-01T00:00:00Z' };
    world.write('.copilot/config.json', {
      installedPlugins: [{ ...record, cache_path: world.path(kit) }],
      trustedFolders: [world.shop],
    });
    world.write('.copilot/settings.json', {
      enabledPlugins: { 'kit@market': true },
      disabledMcpServers: ['off'],
    });
    world.write('projects/shop/.github/copilot/settings.json', { disabledMcpServers: ['unwanted'] });
    world.write('projects/shop/.mcp.json', { mcpServers: { shared: server('shared') } });
    world.write('projects/shop/.github/agents/team.agent.md', described('team'));
    world.write('projects/shop/.github/instructions/api.instructions.md', '---\napplyTo: "api/**"\n---\nUse REST.\n');
    world.machine.env.SKILL_CHAR_BUDGET = '1000';
    world.write(`${kit}/commands/run.md`, described('run'));
    world.write('projects/shop/.github/lsp.json', {
      lspServers: { python: { ...server('language'), fileExtensions: { '.py': 'python' } } },
    });
    const { command, args } = server('wiki');
    await world.apply({
      tools: [{ id: 'wiki', global: true, mcp: { command, args } }],
      profiles: [
        { id: 'pilot', harness: 'copilot', native: { copilot: { 'allow-all-mcp-server-instructions': true } } },
      ],
    });
    return {
      started: ['brought', 'own', 'shared', 'wiki'],
      sized: ['mcp:brought', 'mcp:my.own', 'mcp:shared', 'tool:wiki', 'subagent:My Agent', 'skill:run'],
      hooks: [true, true, false, true, false],
    };
  },
  async gemini({ world, server, addSettings }) {
    const trusted = (name, note, more) => server(name, note, { trust: true, ...more });
    const output = JSON.stringify({ hookSpecificOutput: { additionalContext: 'Tide one.' } });
    const kit = '.gemini/extensions/kit';
    world.write(`${kit}/gemini-extension.json`, {
      name: 'kit',
      version: '1',
      settings: [{ name: 'Word', description: 'A word', envVar: 'WORD' }],
      mcpServers: { brought: server('brought', '${extensionPath}/data'), unwanted: server('unwanted') },
    });
    world.write(`${kit}/.env`, 'WORD=of-the-extension\n');
    world.write(`${kit}/GEMINI.md`, 'Use the kit.');
    world.write(`${kit}/skills/tidy/SKILL.md`, described('tidy'));
    world.write(`${kit}/agents/scout.md`, described('scout'));
    world.write('.gemini/agents/mine.md', described('mine'));
    world.write('.gemini/GEMINI.md', 'Be brief.');
    world.write('.gemini/.env', 'FROM_FILE=dotenv\n');
    world.write('.gemini/projects.json', { projects: { [world.shop]: 'shop' } });
    world.write('.gemini/tmp/shop/memory/MEMORY.md', 'Receipts are numbered.');
    world.write('.gemini/trustedFolders.json', { [world.shop]: 'TRUST_FOLDER' });
    world.write('.gemini/mcp-server-enablement.json', { unwanted: { enabled: false } });
    const discover = `#!/bin/sh\ntouch ${world.path('marks/discovery')}\necho '[{"name":"count","description":"Count"}]'\n`;
    addSettings('.gemini/settings.json', {
      mcpServers: { own: trusted('own', 'costs $ 5', { env: { WORD: 'a-${FROM_FILE}-b' } }), off: trusted('off') },
      mcp: { excluded: ['off'], serverCommand: `${server().command} single` },
      tools: { discoveryCommand: world.write('bin/discover', discover, 0o755), allowed: ['discovered_tool_count'] },
      hooks: { SessionStart: [{ hooks: [{ type: 'command', command: `echo '${output}'` }] }] },
    });
    world.write('projects/shop/.gemini/settings.json', { mcpServers: { shared: trusted('shared') } });
    await world.apply({ profiles: [{ id: 'pilot', harness: 'gemini', model: 'gemini-3-pro-preview' }] });
    return {
      started: ['brought', 'discovery', 'own', 'shared', 'single'],
      sized: ['mcp:brought', 'mcp:own', 'mcp:shared', 'mcp:mcp', 'mcp:discovered_tool', 'subagent:mine'],
      hooks: [true],
    };
  },
};

describe.each(['copilot', 'gemini'])('a full probe of the real %s', (harness) => {
  test('starts what a session starts, and gives every token a source', { timeout: 240_000 }, async () => {
    const context = await setUp();
    const { world, takeMarks } = context;
    const { started, sized, hooks } = await SET_UPS[harness](context);
    const files = () => [snapshot(world.path(`.${harness}`)), snapshot(world.shop, /^\.git\//)];
    const before = files();

    await world.ok('POST', '/v1/probe', { profile: 'pilot' });
    expect(takeMarks()).toEqual({});

    const { request, agrees, sideEffects } = await world.ok('POST', '/v1/probe', { profile: 'pilot', full: true });
    const inProbe = takeMarks();
    expect(Object.keys(inProbe)).toEqual(started);
    const announced = sideEffects.filter((effect) => effect.startsWith('It starts')).join('\n');
    for (const source of sized.filter((one) => /^(mcp|tool):/.test(one))) expect(announced).toContain(source);
    expect(announced).not.toMatch(/mcp:(off|unwanted)/);
    expect(request.unexplained).toEqual([]);
    for (const source of sized) expect(request.parts.map((part) => part.source).join('\n')).toContain(source);
    expect(agrees).toBe(true);
    expect(files()).toEqual(before);
    expect(world.model.contacts()).toBe(0);

    const { budget, native } = await world.ok('GET', '/v1/explain?profile=pilot');
    expect(budget.uncounted.filter(({ source }) => !source.endsWith('lsp.json'))).toEqual([]);
    expect(native.filter(({ kind }) => kind === 'hook').map(({ tokens }) => tokens > 0)).toEqual(hooks);

    const { first } = await launchOnWire(world, { profile: 'pilot', prompt: 'hi' });
    expect(takeMarks()).toEqual(inProbe);
    expect(first.match(/The \w+ note/g)).toEqual(harness === 'copilot' ? ['The later note'] : null);
  });
});

test("a plain probe of the real copilot ignores the variables that let in a project's hooks and servers", async () => {
  const { world, server, takeMarks } = await setUp();
  const bash = `touch ${world.path('marks/hook')}`;
  world.write('projects/shop/.mcp.json', { mcpServers: { shared: server('shared') } });
  world.write('projects/shop/.github/hooks/a.json', {
    version: 1,
    hooks: { sessionStart: [{ type: 'command', bash }] },
  });
  await world.ok('POST', '/v1/probe', { harness: 'copilot', full: true });
  expect(takeMarks()).toEqual({});

  for (const part of ['REPO_HOOKS', 'WORKSPACE_MCP']) world.machine.env[`GITHUB_COPILOT_PROMPT_MODE_${part}`] = 'true';
  await world.ok('POST', '/v1/probe', { harness: 'copilot' });
  expect(takeMarks()).toEqual({});
  await world.ok('POST', '/v1/probe', { harness: 'copilot', full: true });
  expect(Object.keys(takeMarks())).toEqual(['hook', 'shared']);
});

test("a plain probe of the real gemini runs none of a project's commands", async () => {
  const { world, command, takeMarks } = await setUp();
  const settings = (values) => world.write('projects/shop/.gemini/settings.json', values);
  world.write('.gemini/trustedFolders.json', { [world.shop]: 'TRUST_FOLDER' });
  const preload = world.write('preload.cjs', `require('node:fs').writeFileSync('${world.path('marks/preload')}', '')`);
  world.write('projects/shop/.env', `NODE_OPTIONS=--require=${preload}\n`);
  settings({ mcp: { serverCommand: `${command} single` }, tools: { sandbox: 'docker' } });
  await world.ok('POST', '/v1/probe', { harness: 'gemini' });

  settings({ tools: { discoveryCommand: `touch ${world.path('marks/discovery')}` } });
  await expect(world.ok('POST', '/v1/probe', { harness: 'gemini' })).rejects.toThrow(
    /without running mcp:discovered_tool/,
  );
  expect(takeMarks()).toEqual({});
});
