// What a launch sets in Codex's configuration.
import { readText } from '../../files/text';
import { asList, asString, dig, mergeTables, type Table } from '../../files/values';
import type { Payload, Run } from '../harness';
import type { PlanBuilder } from '../plan-builder';
import { INSTRUCTIONS, readBareConfig } from './arguments';
import { serverConfig, waitForServers } from './mcp';
import { switchServersOff } from './servers-off';
import { inlineToml } from './toml';

/** A launch's text replaces the user's own value, so that has to be sent again. It starts bare, so it blocks no launch. */
export function usersInstructions(run: Run): string | undefined {
  const { host, report } = run;
  const file = readBareConfig(run).layers.findLast(({ values }) => typeof values[INSTRUCTIONS] === 'string');
  const text = asString(file?.values[INSTRUCTIONS]);
  if (!file || !text) return undefined;
  const source = readText(host, file.path);
  const lines = typeof source === 'string' ? source.split('\n') : [];
  const keyLine = lines.findIndex((line) => line.includes(INSTRUCTIONS));
  const startsBelow = /("""|''')\s*$/.test(lines[keyLine] ?? '');
  return report.screen(text, { path: file.path, firstLine: keyLine + (startsBelow ? 2 : 1), onlyWarn: true });
}

function mcpServers(plan: PlanBuilder, payload: Payload): Record<string, Table> {
  const servers: Record<string, Table> = {};
  for (const server of plan.servers()) {
    servers[server.name] = serverConfig(plan, server);
    plan.deliver(server.key, '-c mcp_servers', server.name);
  }
  for (const { key, name, autoApprove, required } of [...payload.servers, ...payload.ownServers]) {
    if (required) servers[name] = { ...servers[name], required };
    if (!autoApprove) continue;
    servers[name] = { ...servers[name], default_tools_approval_mode: 'approve' };
    plan.grants.push({ item: key, access: 'call', subject: `mcp_servers.${name}` });
  }
  return servers;
}

/** Everything but the instructions. `given` holds the Profile's settings, then those of the user's arguments. */
export function launchConfig(plan: PlanBuilder, payload: Payload, run: Run, given: readonly Table[]): Table {
  const servers = mcpServers(plan, payload);
  const set = plan.plainVariables;
  const own = {
    ...(Object.keys(servers).length > 0 && { mcp_servers: servers }),
    ...(payload.servers.length > 0 && waitForServers(payload.servers, readBareConfig(run).values, run.version)),
    // Keeps the project's variables in commands even when the user's policy inherits few.
    ...(Object.keys(set).length > 0 && { shell_environment_policy: { set } }),
  };
  const off = payload.switchedOff.length ? switchServersOff(run.host, readBareConfig(run), payload.switchedOff) : {};
  // The rules about skills add up, and the last that names one decides.
  const rules = given.flatMap((one) => asList(dig(one, 'skills', 'config')));
  return [off, ...given, rules.length ? { skills: { config: rules } } : {}].reduce<Table>(
    (all, one) => mergeTables(all, one, 'replace'),
    own,
  );
}

export const configFlags = (config: Table): string[] =>
  Object.entries(config).flatMap(([name, value]) => ['-c', `${name}=${inlineToml(value)}`]);
