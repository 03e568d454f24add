import { query } from '@anthropic-ai/claude-agent-sdk';
import { Codex } from '@openai/codex-sdk';
import { expect, test } from 'vitest';
import { mustRun, withStory } from './command';
import { realHome } from './real';
import { countOf, recordsOf, takeMainRequest } from './shell';

const BINDING = 'staging is server-a';

async function activatedHome() {
  const home = await withStory(await realHome());
  await mustRun(home, ['activate', 'bash']);
  // A client may give the harness an environment of its own.
  const { BINDERY_HOME: _, ...env } = home.machine.env;
  return { ...home, env, own: { command: home.path('bin/tiny-mcp'), args: ['own'] } };
}

async function askClaude(home, options) {
  const start = { pathToClaudeCodeExecutable: `${home.stateDir}/shims/claude`, cwd: home.shop, env: home.env };
  const messages = [];
  for await (const message of query({ prompt: 'hi', options: { ...start, ...options } })) messages.push(message);
  expect(messages.find(({ type }) => type === 'result').result).toBe('MOCK_OK');
  return { ...messages.find(({ subtype }) => subtype === 'init'), sent: takeMainRequest(home) };
}

test('the Claude Agent SDK gets the View beside its own system prompt, however that is given', async () => {
  const home = await activatedHome();
  const preset = { type: 'preset', preset: 'claude_code' };
  for (const systemPrompt of [undefined, preset, 'OWN_PROMPT', { ...preset, append: 'OWN_PROMPT' }]) {
    const { sent } = await askClaude(home, { systemPrompt });
    expect(countOf(sent, BINDING)).toBe(1);
    expect(countOf(sent, 'OWN_PROMPT')).toBe(countOf(JSON.stringify({ systemPrompt }), 'OWN_PROMPT'));
  }
  await expect
    .poll(async () => (await recordsOf(home)).map(({ status, mode }) => `${mode} ${status}`))
    .toEqual(Array(4).fill('headless succeeded'));
});

test.each(['argv', 'initialize'])('and keeps its servers, and its settings by %s', async (settingsDelivery) => {
  const home = await activatedHome();
  const profiles = [{ id: 'offline', native: { claude: { permissions: { deny: ['WebFetch'] } } } }];
  await mustRun(home, ['apply', '-'], { input: JSON.stringify({ version: 1, profiles }) });
  await mustRun(home, ['use', 'offline']);
  const settings = { permissions: { deny: ['WebSearch'] } };
  const { tools, mcp_servers: servers } = await askClaude(home, {
    settings,
    settingsDelivery,
    mcpServers: { own: home.own },
  });
  expect(servers.map(({ name }) => name).sort()).toEqual(['docs', 'github', 'own']);
  expect(tools.filter((name) => /^(Web|Bash$)/.test(name))).toEqual(['Bash']);
});

test('its record says what the client’s options kept from the model', async () => {
  const home = await activatedHome();
  const { sent } = await askClaude(home, { settingSources: [], strictMcpConfig: true });
  expect(countOf(sent, BINDING)).toBe(1);
  const [{ id, notices }] = await recordsOf(home);
  expect(notices).toMatchObject([{ code: 'view-narrowed', message: expect.stringContaining('--setting-sources') }]);
  expect(await mustRun(home, ['diff', `launch:${id}`, 'now'])).toMatch(/tool:github[^]*--strict-mcp-config/);
});

test('the Codex SDK gets the View of its working folder once, beside its own instructions and servers', async () => {
  const home = await activatedHome();
  const config = { developer_instructions: 'OWN_PROMPT', mcp_servers: { own: { ...home.own, required: true } } };
  const codex = new Codex({ codexPathOverride: `${home.stateDir}/shims/codex`, env: home.env, config });
  const thread = codex.startThread({ workingDirectory: home.shop, sandboxMode: 'read-only' });
  home.script.push({ tool: 'exec', input: 'text(ALL_TOOLS.map(({ name }) => name).join(" "))' });
  for (const prompt of ['ONE', 'TWO']) {
    expect((await thread.run(prompt)).finalResponse).toBe('MOCK_OK');
    const sent = takeMainRequest(home);
    expect([BINDING, 'OWN_PROMPT'].map((part) => countOf(sent, part))).toEqual([1, 1]);
    for (const server of ['own', 'github']) expect(sent).toContain(`mcp__${server}__`);
  }
  const record = { project: 'shop', sessionId: thread.id, status: 'succeeded', notices: [] };
  expect(await recordsOf(home)).toMatchObject([record, record]);
});
