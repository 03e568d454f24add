import { matchesWildcard } from '../../files/glob';
import { asStringTable, asTable, type Table } from '../../files/values';

export type Rule = readonly [pattern: string, action: string];

export const toolPrefix = (server: string): string => `${server.replace(/[^\w-]/g, '_')}_`;

/** A plain action stands for every name. */
export const rulesIn = (value: unknown): Rule[] =>
  typeof value === 'string' ? [['*', value]] : Object.entries(asStringTable(value));

/** The rules about whole tools. `tools` is the older way to write them. */
export const toolRules = ({ tools, permission }: Table): Rule[] => [
  ...Object.entries(asTable(tools)).map(([pattern, on]): Rule => [pattern, on === false ? 'deny' : 'allow']),
  ...rulesIn(permission),
];

/** The last rule that matches wins, and without one OpenCode allows. */
export const actionFor = (rules: readonly Rule[], name: string): string =>
  rules.findLast(([pattern]) => matchesWildcard(name, pattern))?.[1] ?? 'allow';

/** The rules of a configuration or an agent that bear on `tool`, as patterns of its argument. */
function rulesFor(tool: string, { tools, permission }: Table): Rule[] {
  const older = Object.fromEntries(toolRules({ tools }));
  const all = { ...older, ...(typeof permission === 'string' ? { '*': permission } : asTable(permission)) };
  return Object.entries(all).flatMap(([pattern, value]) => (matchesWildcard(tool, pattern) ? rulesIn(value) : []));
}

/** Whether the model is kept from using `tool` on a name. Later `scopes` outrank earlier ones. */
export function denials(tool: 'skill' | 'task', scopes: readonly Table[]): (name: string) => boolean {
  const rules = scopes.flatMap((scope) => rulesFor(tool, scope));
  return (name) => actionFor(rules, name) === 'deny';
}

/** A table of rules would replace a plain "deny" of the user's, so that is restated. Later rules win. */
export function withRules(current: unknown, rules: Table): Table {
  return { ...(typeof current === 'string' && { '*': current }), ...rules };
}
