import { asTable, dig, isTable, mapValues, type Table } from '../../files/values';
import type { Enforcement, Harness, Restriction } from '../harness';
import { readOpenCodeConfig } from './config';

const CHANGING = ['edit', 'bash'];
const TOOLS = [...CHANGING, 'read', 'glob', 'grep', 'webfetch', 'websearch', 'task', 'skill'];

const denies = (rule: unknown): boolean => rule === 'deny' || (isTable(rule) && Object.values(rule).some(denies));

function rulesFor(restriction: Restriction, users: Table): Table | undefined {
  switch (restriction.kind) {
    case 'read-only':
      return Object.fromEntries(CHANGING.map((tool) => [tool, 'deny']));
    // Bindery's rule replaces the user's, so "ask" would lift what they deny.
    case 'ask':
      return Object.fromEntries(CHANGING.map((tool) => [tool, denies(users[tool] ?? users['*']) ? 'deny' : 'ask']));
    case 'server':
      return { [`${restriction.name}_*`]: 'deny' };
    case 'command':
      return undefined;
    case 'tool':
      return TOOLS.includes(restriction.name.toLowerCase()) ? { [restriction.name.toLowerCase()]: 'deny' } : undefined;
  }
}

export const restrict: NonNullable<Harness['restrict']> = (restriction, host, cwd): Enforcement => {
  const { values } = readOpenCodeConfig(host, cwd);
  const users = typeof values.permission === 'string' ? { '*': values.permission } : asTable(values.permission);
  const rules = rulesFor(restriction, users);
  if (!rules) return { detail: 'OpenCode has no permission of this name' };
  // The last matching rule wins. A rule keeps the place that the user gave it, and an agent's rules come later still.
  const order = Object.keys(users);
  const outranked =
    Object.keys(rules).some((tool) => order.includes(tool) && order.indexOf('*') > order.indexOf(tool)) ||
    Object.values(asTable(values.agent)).some((agent) =>
      ['*', ...Object.keys(rules)].some((tool) => dig(agent, 'permission', tool)),
    );
  if (outranked) return { detail: 'a later "*" or an agent\'s own rule in your opencode.json would outrank it' };
  return {
    settings: { permission: { ...(typeof values.permission === 'string' && users), ...rules } },
    detail: Object.values(mapValues(rules, (action, tool) => `permission.${tool}: ${String(action)}`)).join(', '),
  };
};
