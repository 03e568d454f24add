// The View's servers, as Gemini takes them in ACP's session/new.
import { mapValues } from '../../files/values';
import { expandVariables } from '../../files/variables';
import type { Env } from '../../host';
import type { NamedServer } from '../../mcp/server';
import { throughStarter } from '../../mcp/starter';
import { refuseWildcards } from '../../mcp/tool-filter';
import type { AcpServer } from '../dialogue';
import type { Harness } from '../harness';
import type { PlanBuilder } from '../plan-builder';
import { obstacleToAcp } from './acp';
import { readSetup } from './home';
import { unlistedIn } from './servers';

export const refuseServers: NonNullable<Harness['refuseServers']> = ({ host, cwd, mode }) => {
  if (mode === 'interactive') return 'it takes MCP servers only for a headless launch';
  return unlistedIn(readSetup(host, cwd), '') ? 'mcp.allowed admits only its own servers' : obstacleToAcp(host, cwd);
};

/** A policy that let only some tools through would have to outrank the user's rules about them. */
export const refuseFilter: NonNullable<Harness['refuseFilter']> = (filter) =>
  filter.includeTools ? 'it can deny tools, but cannot offer only some' : refuseWildcards(filter);

/** Gemini expands $NAME in these values. */
const asPairs = (values: Record<string, string>) =>
  Object.entries(values).map(([name, value]) => ({ name, value: value.replaceAll('$', '\\$') }));

/**
 * Adds the server's files to the plan. The result takes the launch's variables, which are known once the plan is built.
 * Their values travel on Gemini's input, since it keeps those that look secret from its servers.
 */
export function planServer(plan: PlanBuilder, { name, definition }: NamedServer): (env: Env) => AcpServer {
  if (definition.transport !== 'stdio') {
    const { transport: type, url, headers } = definition;
    return (env) => ({ type, name, url, headers: asPairs(mapValues(headers, (one) => expandVariables(one, env))) });
  }
  const { command, args, variables } = throughStarter(plan, name, definition);
  const names = [...variables, ...(definition.home?.inherited ?? [])];
  return (env) => {
    const set = names.flatMap((one) => (env[one] === undefined ? [] : [[one, env[one]] as const]));
    return { name, command, args, env: asPairs(Object.fromEntries(set)) };
  };
}
