// Builds a person's set-up for several harnesses, in each one's own files.
import { mergeTables } from '@bindery/engine';
import { existsSync, readFileSync } from 'node:fs';
import { parse, stringify } from 'smol-toml';
import { gitIn } from './home';

export const APP = 'projects/app';

export const skillText = (name, description = `About ${name}`, more = '') =>
  `---\nname: ${name}\ndescription: ${description}\n${more}---\nThe steps.\n`;

/** An MCP server with the tools NAME_look and NAME_drop, which notes each start. DELAY and SLOW are in milliseconds. */
const serverScript = (log) => `#!${process.execPath}
const name = process.argv[2];
const start = { name, cwd: process.cwd(), args: process.argv.slice(3), env: process.env };
require('node:fs').appendFileSync(${JSON.stringify(log)}, JSON.stringify(start) + '\\n');
const methods = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name, version: '1' } }),
  'tools/list': () => ({ tools: ['look', 'drop'].map((verb) => ({ name: name + '_' + verb, description: verb, inputSchema: { type: 'object' } })) }),
  'tools/call': () => new Promise((done) => setTimeout(done, Number(process.env.SLOW ?? 0), { content: [{ type: 'text', text: 'TOOL_RAN' }] })),
};
setTimeout(() => require('node:readline').createInterface({ input: process.stdin }).on('close', () => process.exit()).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line);
  const reply = methods[method] ? { result: await methods[method](params) } : { error: { code: -32601, message: 'Unknown' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
}), Number(process.env.DELAY ?? 0));
`;

const SERVER_FILES = {
  claude: { home: '.claude.json', project: `${APP}/.mcp.json`, key: 'mcpServers' },
  codex: { home: '.codex/config.toml', project: `${APP}/.codex/config.toml`, key: 'mcp_servers' },
  opencode: { home: '.config/opencode/opencode.json', project: `${APP}/opencode.json`, key: 'mcp' },
  copilot: { home: '.copilot/mcp-config.json', key: 'mcpServers' },
  gemini: { home: '.gemini/settings.json', project: `${APP}/.gemini/settings.json`, key: 'mcpServers' },
};

/** `world` with an empty repository, and ways to fill it and the home. */
export function withSetUp(world) {
  const app = world.path(APP);
  world.write(`${APP}/apps/web/index.js`, '');
  gitIn(world, app, 'init', '-q');
  const log = `${world.root}/started.jsonl`;
  const command = world.write('bin/server', serverScript(log), 0o755);

  function merge(file, values) {
    const [read, write] = file.endsWith('.toml') ? [parse, stringify] : [JSON.parse, JSON.stringify];
    const before = existsSync(world.path(file)) ? read(readFileSync(world.path(file), 'utf8')) : {};
    const schema = file.endsWith('opencode.json') && { $schema: 'https://opencode.ai/config.json' };
    world.write(file, write(mergeTables(before, { ...schema, ...values }, 'join')));
  }
  function addServer(harness, name, { level = 'home', args = [name], env = undefined, ...more } = {}) {
    const start =
      harness === 'opencode'
        ? { type: 'local', command: [command, ...args], environment: env }
        : { command, args, env };
    const { key, [level]: file } = SERVER_FILES[harness];
    merge(file, { [key]: { [name]: JSON.parse(JSON.stringify(more.url ? more : { ...start, ...more })) } });
  }
  const switchServerOff = (harness, name) =>
    ({
      claude: () => merge('.claude.json', { projects: { [app]: { disabledMcpServers: [name] } } }),
      codex: () => addServer('codex', name, { enabled: false }),
      opencode: () => addServer('opencode', name, { enabled: false }),
      copilot: () => merge('.copilot/settings.json', { disabledMcpServers: [name] }),
      gemini: () => merge('.gemini/mcp-server-enablement.json', { [name]: { enabled: false } }),
    })[harness]();
  const switchToolOff = (harness, name, tool = `${name}_drop`) =>
    ({
      claude: () => merge('.claude/settings.json', { permissions: { deny: [`mcp__${name}__${tool}`] } }),
      codex: () => addServer('codex', name, { disabled_tools: [tool] }),
      opencode: () => merge(SERVER_FILES.opencode.home, { permission: { [`${name}_${tool}`]: 'deny' } }),
      copilot: () => addServer('copilot', name, { tools: [`${name}_look`] }),
      gemini: () => addServer('gemini', name, { excludeTools: [tool] }),
    })[harness]();
  const switchSkillOff = (harness, name) =>
    ({
      claude: () => merge('.claude/settings.json', { skillOverrides: { [name]: 'off' } }),
      codex: () => merge('.codex/config.toml', { skills: { config: [{ name, enabled: false }] } }),
      opencode: () => merge(SERVER_FILES.opencode.home, { permission: { skill: { [name]: 'deny' } } }),
      copilot: () => merge('.copilot/settings.json', { disabledSkills: [name] }),
      gemini: () => merge('.gemini/settings.json', { skills: { disabled: [name] } }),
    })[harness]();

  merge('.codex/config.toml', { projects: { [app]: { trust_level: 'trusted' } } });
  world.write('.gemini/trustedFolders.json', { [app]: 'TRUST_FOLDER' });
  return {
    ...world,
    app,
    command,
    merge,
    addServer,
    switchServerOff,
    switchToolOff,
    switchSkillOff,
    /** Each start of a server so far. */
    starts: () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n').map(JSON.parse) : []),
    take: (more = {}) => world.ok('POST', '/v1/import', { cwd: app, skip: ['resource:*'], ...more }),
    viewOn: (harness, folder = '') => world.explain(`harness=${harness}&content=true&cwd=${app}/${folder}`),
  };
}
