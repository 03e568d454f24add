import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { readConfig } from '../../files/config';
import { expandPath } from '../../files/paths';
import { asList, asStrings, asTable, type Table } from '../../files/values';
import type { Host } from '../../host';
import type { NamedServer } from '../../mcp/server';
import { geminiHome, mergedSettings, settingsFiles } from './home';

/** The user's own policy files and folders. A --policy flag displaces them. */
export function policyPaths(host: Host, cwd: string): string[] {
  const listed = asStrings(mergedSettings(settingsFiles(host, cwd)).policyPaths);
  return listed.length ? listed.map((path) => expandPath(path, host.home, cwd)) : [join(geminiHome(host), 'policies')];
}

/** The user's rules that always deny. */
export const denyRules = (host: Host, cwd: string): Table[] =>
  policyPaths(host, cwd)
    .flatMap((path) => [path, ...host.list(path).map((name) => join(path, name))])
    .filter((path) => path.endsWith('.toml'))
    .flatMap((path) => asList(readConfig(host, path, 'toml').values.rule).map(asTable))
    .filter(({ decision, argsPattern, modes }) => decision === 'deny' && !argsPattern && !modes);

const denying = (mcpName: string, toolName: string) => ({ mcpName, toolName, decision: 'deny', priority: 999 });

/**
 * Takes away the tools of the servers that are `off`, and filters and approves those of the View's. An approval ranks
 * below the user's own rules. --allowed-mcp-server-names would approve every tool of the servers that stay.
 */
export function policyFor(off: readonly string[], servers: readonly NamedServer[]): string | undefined {
  const rule = [
    ...off.map((name) => denying(name, '*')),
    ...servers.flatMap(({ name, definition, autoApprove }) => [
      ...(definition.excludeTools ?? []).map((tool) => denying(name, tool)),
      ...(autoApprove ? [{ mcpName: name, toolName: '*', decision: 'allow', priority: 0 }] : []),
    ]),
  ];
  return rule.length ? stringify({ rule }) : undefined;
}
