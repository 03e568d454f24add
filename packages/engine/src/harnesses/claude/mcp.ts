import type { Table } from '../../files/values';
import { inMilliseconds } from '../../mcp/configured';
import type { NamedServer, ServerDefinition } from '../../mcp/server';
import { throughStarter } from '../../mcp/starter';
import type { PlanBuilder } from '../plan-builder';
import { toolPrefix } from './restrict';

const DEFAULT_STARTUP_MS = 30_000;

/** Claude Code expands ${NAME} itself, but has no setting for a server's folder and passes every variable on. */
export const needsStarter = (server: ServerDefinition): boolean =>
  server.transport === 'stdio' && (server.cwd !== undefined || server.home?.inherited !== undefined);

export function serverConfig(plan: PlanBuilder, { name, definition }: NamedServer): Table {
  const timeout = inMilliseconds(definition.toolTimeoutSeconds);
  if (definition.transport !== 'stdio')
    return { type: definition.transport, url: definition.url, headers: definition.headers, timeout };
  if (!needsStarter(definition))
    return { command: definition.command, args: definition.args, env: definition.env, timeout };
  const { command, args } = throughStarter(plan, name, definition);
  return { command, args, timeout };
}

/** A denied tool is not offered at all. */
export const deniedTools = ({ name, definition }: NamedServer): string[] =>
  (definition.excludeTools ?? []).map((tool) => `${toolPrefix(name)}__${tool.replace(/[^\w*-]/g, '_')}`);

/** One limit serves all servers, so it is only ever raised. */
export function raiseStartupTimeout(plan: PlanBuilder, servers: readonly NamedServer[]): void {
  const longest = Math.max(...servers.map(({ definition }) => inMilliseconds(definition.startupTimeoutSeconds) ?? 0));
  if (longest > (Number(plan.host.env.MCP_TIMEOUT) || DEFAULT_STARTUP_MS))
    plan.setVariable('MCP_TIMEOUT', String(longest));
}
