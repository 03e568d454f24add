import { asTable, mapValues, type Table } from '../../files/values';
import { variablesIn } from '../../files/variables';
import { inMilliseconds } from '../../mcp/configured';
import type { NamedServer } from '../../mcp/server';
import { throughStarter } from '../../mcp/starter';
import type { Harness } from '../harness';
import type { PlanBuilder } from '../plan-builder';
import { readManagedFiles, readOpenCodeConfig } from './config';
import { actionFor, type Rule, toolPrefix, toolRules } from './permissions';

/** Marks the one expansion that Bindery wants. No user's text can hold a NUL. */
const EXPAND = '\0';
const DEFAULT_TIMEOUT_SECONDS = 30;

function startConfig(plan: PlanBuilder, { name, definition }: NamedServer): Table {
  if (definition.transport !== 'stdio') {
    // The value is pasted into JSON, where a bare quote would stop OpenCode and make it print the lot.
    const reference = (value: string) =>
      `${EXPAND}env:${plan.hide(value, (text) => JSON.stringify(text).slice(1, -1))}}`;
    return {
      type: 'remote',
      url: definition.url,
      headers: mapValues(definition.headers, (value) => (variablesIn(value).length ? reference(value) : value)),
    };
  }
  const plain = [...definition.args, ...Object.values(definition.env)].every((value) => !variablesIn(value).length);
  if (plain && definition.cwd === undefined && !definition.home?.inherited)
    return { type: 'local', command: [definition.command, ...definition.args], environment: definition.env };
  const { command, args } = throughStarter(plan, name, definition);
  return { type: 'local', command: [command, ...args] };
}

/** OpenCode has one timeout for starting and for calls, so it gets the longer. */
export function serverConfig(plan: PlanBuilder, server: NamedServer): Table {
  const { startupTimeoutSeconds: start, toolTimeoutSeconds: call } = server.definition;
  const seconds = (start ?? call) && Math.max(start ?? 0, call ?? DEFAULT_TIMEOUT_SECONDS);
  return { ...startConfig(plan, server), timeout: inMilliseconds(seconds) };
}

/** A denied tool is not offered at all. A tool that stays keeps what the user's own rules say of it. */
export function filterRules({ name, definition, autoApprove }: NamedServer, users: readonly Rule[]): Table {
  const { includeTools, excludeTools = [] } = definition;
  const fullName = (tool: string) => toolPrefix(name) + tool.replace(/[^\w*-]/g, '_');
  const kept = (includeTools ?? []).map(fullName).map((tool) => [tool, autoApprove ? 'allow' : actionFor(users, tool)]);
  return Object.fromEntries([
    ...(includeTools ? ['*'] : excludeTools).map((tool) => [fullName(tool), 'deny']),
    ...kept,
  ]) as Table;
}

/** An agent's own rules, and an administrator's, come after Bindery's. */
export const refuseFilter: NonNullable<Harness['refuseFilter']> = ({ includeTools = [] }, host, cwd) => {
  if (includeTools.some((tool) => tool.includes('*'))) return 'it cannot offer only the tools that match a pattern';
  const agents = Object.values(asTable(readOpenCodeConfig(host, cwd).values.agent)).map(asTable);
  const later = [...agents, ...readManagedFiles(host).map(({ values }) => values)].flatMap(toolRules);
  return later.some(([pattern, action]) => pattern === '*' && action !== 'deny')
    ? 'a "*" rule of an agent or an administrator would bring those tools back'
    : undefined;
};
