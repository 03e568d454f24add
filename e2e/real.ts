import { join } from 'node:path';
import { createHome } from '../apps/server/test/home';
import { createWorld } from '../apps/server/test/world';

/** Only the harnesses that this project installed are ever run. */
export const BIN = join(import.meta.dirname, 'node_modules/.bin');

/**
 * Else Copilot unpacks 235 MB of itself into each new home, and Gemini starts a second copy of itself. The conformance tests
 * do without these, and so run both as a user does.
 */
export const QUICK_START = {
  COPILOT_PKG_CACHE_HOME: join(import.meta.dirname, 'node_modules/.cache/copilot'),
  GEMINI_CLI_NO_RELAUNCH: 'true',
};

const withRealHarnesses = ({ env = {}, quickStart = true, ...options }) => ({
  bin: BIN,
  env: { ...(quickStart && QUICK_START), ...env },
  ...options,
});

export const realWorld = (options = {}) => createWorld(withRealHarnesses(options));
export const realHome = (options = {}) => createHome(withRealHarnesses(options));

function* stringsIn(value) {
  if (typeof value === 'string') yield value;
  else if (value && typeof value === 'object') for (const member of Object.values(value)) yield* stringsIn(member);
}

/** All the text of a model request, unescaped. */
export const textOf = (request) => [...stringsIn(JSON.parse(request))].join('\n');

/** Launches, and returns the record with the text of the first and last request that the model got for it. */
export async function launchOnWire(world, request, turns = []) {
  world.requests.length = 0;
  world.script.splice(0, Infinity, ...turns);
  const record = await world.launch(request);
  if (record.status !== 'succeeded') throw new Error(`The launch ${record.status}: ${JSON.stringify(record.error)}`);
  return { record, first: textOf(world.requests[0]), last: textOf(world.requests.at(-1)) };
}

const codexScript = (call) => ({ tool: 'exec', input: `text(await tools.${call})` });
const codexShell = (cmd, more = {}) => codexScript(`exec_command(${JSON.stringify({ cmd, ...more })})`);

/** The story's two Profiles, each with the way in which its harness's model asks for things. */
export const AGENTS = [
  {
    profile: 'coder',
    harness: 'claude',
    read: (path) => ({ tool: 'Read', input: { file_path: path } }),
    shell: (command) => ({ tool: 'Bash', input: { command } }),
    write: (path) => ({ tool: 'Write', input: { file_path: path, content: 'x' } }),
    mcp: (server, tool) => ({ tool: `mcp__${server}__${tool}`, input: {} }),
  },
  {
    profile: 'reviewer',
    harness: 'codex',
    read: (path) => codexShell(`cat '${path}'`),
    shell: codexShell,
    write: (path) => codexShell(`touch '${path}'`, { sandbox_permissions: 'require_escalated', justification: 'test' }),
    mcp: (server, tool) => codexScript(`mcp__${server.replaceAll('-', '_')}__${tool}({})`),
  },
];
