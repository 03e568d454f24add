import { dig, type Table } from '../../files/values';
import { NO_SWITCH, type OffNames, type OffSwitches } from '../off-switches';
import { mergeConfig } from './config';
import { denials, withRules } from './permissions';

export const offSwitches: OffSwitches = {
  builtIn: { skills: ['customize-opencode'], subagents: ['general', 'explore'] },
  refuse({ list, name }) {
    if (list === 'plugins') return NO_SWITCH;
    return list !== 'servers' && /[*?]/.test(name) ? 'a rule would take that name for a pattern' : undefined;
  },
};

/** A launch's `config` with the switches. `own` is the user's configuration, which lies below it. */
export function withOff(own: Table, config: Table, off: OffNames | undefined): Table {
  if (!off) return config;
  const values = mergeConfig(own, config);
  const rulesFor = (tool: 'skill' | 'task', names: readonly string[]) => {
    // A further rule for a tool that is denied outright would have it offered again.
    const isDenied = denials(tool, [values]);
    const rules = names.filter((name) => !isDenied(name)).map((name) => [name, 'deny'] as const);
    return rules.length ? { [tool]: withRules(dig(values, 'permission', tool), Object.fromEntries(rules)) } : {};
  };
  const rules = { ...rulesFor('skill', off.skills), ...rulesFor('task', off.subagents) };
  return Object.keys(rules).length ? mergeConfig(config, { permission: withRules(values.permission, rules) }) : config;
}
