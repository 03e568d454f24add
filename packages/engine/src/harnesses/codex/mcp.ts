import { asText, type Table, unique } from '../../files/values';
import { soleVariable, variablesIn } from '../../files/variables';
import { inMilliseconds } from '../../mcp/configured';
import type { LocalServer, NamedServer, RemoteServer } from '../../mcp/server';
import { throughStarter } from '../../mcp/starter';
import type { PlanBuilder } from '../plan-builder';

const WAIT = 'mcp_optional_startup_grace_ms';
const LEAST_WAIT_SECONDS = 10;
/** Set anew for each process, or the hidden values of an enclosing launch. */
const OWN_VARIABLE = /^(_|PWD|OLDPWD|SHLVL|BINDERY_VALUE_\d+)$|\W/;

const isPlain = (value: string) => variablesIn(value).length === 0;
const unlessEmpty = <Value>(pairs: [string, Value][]) => (pairs.length ? Object.fromEntries(pairs) : undefined);

/** Codex passes a variable on under its own name or not at all. A borrowed server's values are all renamed. */
export const needsStarter = ({ args, env, borrowed, home }: LocalServer): boolean =>
  borrowed
    ? args.length + Object.keys({ ...env, ...home?.added }).length > 0
    : !args.every(isPlain) ||
      Object.entries(env).some(([name, value]) => !isPlain(value) && soleVariable(value) !== name);

/** Codex gives a server hardly any variables unless it is told their names. */
function expectedVariables({ host }: PlanBuilder, { args, env, borrowed, home }: LocalServer): string[] {
  // As in `docker run -e TOKEN`.
  const named = args.filter((_, index) => /^(-e|--env)$/.test(args[index - 1] ?? ''));
  const expected = borrowed ? (home?.inherited ?? Object.keys(host.env)) : named;
  return expected
    .filter((name) => host.env[name] !== undefined && !Object.hasOwn(env, name) && !OWN_VARIABLE.test(name))
    .sort();
}

function localConfig(plan: PlanBuilder, name: string, server: LocalServer): Table {
  const expected = expectedVariables(plan, server);
  if (needsStarter(server)) {
    const { command, args, variables } = throughStarter(plan, name, server);
    return { command, args, env_vars: unique([...variables, ...expected]) };
  }
  const pairs = Object.entries(server.env);
  const passed = [...pairs.filter(([, value]) => !isPlain(value)).map(([variable]) => variable), ...expected];
  return {
    command: server.command,
    args: server.args,
    cwd: server.cwd,
    env: unlessEmpty(pairs.filter(([, value]) => isPlain(value))),
    env_vars: passed.length ? passed : undefined,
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
  startup_timeout_sec: definition.startupTimeoutSeconds,
  tool_timeout_sec: definition.toolTimeoutSeconds,
  enabled_tools: definition.includeTools,
  disabled_tools: definition.excludeTools,
});

/**
 * Codex leaves a server that is still starting out of the first request, unless it is told to wait. It refuses a
 * setting that it does not know, so a version older than the tested one is not told.
 */
export function waitForServers(servers: readonly NamedServer[], own: Table, version = ''): Table {
  const [major = 1, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  const longest = Math.max(
    ...servers.map(({ definition }) => definition.startupTimeoutSeconds ?? 0),
    LEAST_WAIT_SECONDS,
  );
  // Zero means that Codex waits for each server's own timeout.
  const isLongEnough = own[WAIT] === 0 || Number(asText(own[WAIT])) >= longest * 1000;
  return !servers.length || isLongEnough || (major === 0 && minor < 177) ? {} : { [WAIT]: inMilliseconds(longest) };
}
