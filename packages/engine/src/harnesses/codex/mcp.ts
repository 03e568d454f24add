import type { Table } from '../../files/values';
import { soleVariable, variablesIn } from '../../files/variables';
import type { LocalServer, NamedServer, RemoteServer } from '../../mcp/server';
import { throughStarter } from '../../mcp/starter';
import type { PlanBuilder } from '../plan-builder';

const isPlain = (value: string) => variablesIn(value).length === 0;
const unlessEmpty = <Value>(pairs: [string, Value][]) => (pairs.length ? Object.fromEntries(pairs) : undefined);

/** Codex passes a variable on under its own name or not at all. Anything more takes the starter. */
function localConfig(plan: PlanBuilder, name: string, server: LocalServer): Table {
  const pairs = Object.entries(server.env);
  const referring = pairs.filter(([, value]) => !isPlain(value));
  if (!server.args.every(isPlain) || referring.some(([variable, value]) => soleVariable(value) !== variable)) {
    const { command, args, variables } = throughStarter(plan, name, server);
    return { command, args, env_vars: variables };
  }
  return {
    command: server.command,
    args: server.args,
    cwd: server.cwd,
    env: unlessEmpty(pairs.filter(([, value]) => isPlain(value))),
    env_vars: referring.length ? referring.map(([variable]) => variable) : undefined,
  };
}

function remoteConfig(plan: PlanBuilder, { url, headers }: RemoteServer): Table {
  const pairs = Object.entries(headers);
  const referring = pairs.filter(([, value]) => !isPlain(value));
  return {
    url,
    http_headers: unlessEmpty(pairs.filter(([, value]) => isPlain(value))),
    env_http_headers: unlessEmpty(
      referring.map(([header, value]) => [header, soleVariable(value) ?? plan.hide(value)]),
    ),
  };
}

export const serverConfig = (plan: PlanBuilder, { name, definition }: NamedServer): Table => ({
  ...(definition.transport === 'stdio' ? localConfig(plan, name, definition) : remoteConfig(plan, definition)),
  // Otherwise a slow or broken server is silently absent from the first request.
  required: true,
});
