import { unique } from '../files/values';
import { variablesIn } from '../files/variables';
import type { PlanBuilder } from '../harnesses/plan-builder';
import type { LocalServer } from './server';

const STARTER = String.raw`// Starts an MCP server with a folder or variables that the harness cannot give it.
const { spawn } = require('node:child_process');
const { command, args, env, cwd, inherit } = require(process.argv[2]);
const expand = (text) => text.replace(/\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g, (_, name, fallback) => process.env[name] || (fallback ?? ''));
const inherited = Object.entries(process.env).filter(([name]) => name === 'BINDERY_LAUNCH' || (inherit ? inherit.includes(name) : !name.startsWith('BINDERY_VALUE_')));
const own = Object.entries(env).map(([name, value]) => [name, expand(value)]);
const server = spawn(command, args.map(expand), { cwd, env: Object.fromEntries([...inherited, ...own]), stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => server.kill(signal));
server.on('error', (error) => { console.error(error.message); process.exit(1); });
server.on('exit', (code) => process.exit(code ?? 1));
`;

/** The command that runs `server` through the starter, and the variables that must reach it. */
export function throughStarter(plan: PlanBuilder, name: string, { command, args, env, cwd, home }: LocalServer) {
  const inherit = home?.inherited;
  return {
    command: plan.host.node,
    args: [plan.file('mcp/start.cjs', STARTER), plan.json(`mcp/${name}.json`, { command, args, env, cwd, inherit })],
    variables: unique([...args, ...Object.values(env)].flatMap(variablesIn).map((variable) => variable.name)),
  };
}
