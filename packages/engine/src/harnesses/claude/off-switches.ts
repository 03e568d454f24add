import { mergeTables, type Table } from '../../files/values';
import type { OffNames, OffSwitches } from '../off-switches';
import { managed } from './managed';
import { OWN_SKILLS } from './skill-budget';

export const offSwitches: OffSwitches = {
  builtIn: { skills: OWN_SKILLS, subagents: ['claude', 'Explore', 'general-purpose', 'Plan', 'statusline-setup'] },
  refuse({ list, name, plugin }, { host }) {
    if (list === 'skills') return plugin && "a plugin's skills go only with the whole plugin";
    if (list === 'plugins') return undefined;
    if (managed(host)?.permissions) return 'your administrator allows only their own permission rules';
    return list === 'subagents' && /[\\()*]/.test(name) ? 'a deny rule cannot hold that name' : undefined;
  },
};

/** A Profile's settings with the switches. Claude Code merges each of these with the user's own. */
export function withOff(settings: Table, off: OffNames | undefined): Table {
  if (!off) return settings;
  const { skills, plugins, subagents } = off;
  const switches = {
    ...(skills.length > 0 && { skillOverrides: Object.fromEntries(skills.map((name) => [name, 'off'])) }),
    ...(plugins.length > 0 && { enabledPlugins: Object.fromEntries(plugins.map((id) => [id, false])) }),
    ...(subagents.length > 0 && { permissions: { deny: subagents.map((name) => `Agent(${name})`) } }),
  };
  return mergeTables(settings, switches, 'join');
}
