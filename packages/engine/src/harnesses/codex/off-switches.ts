import { mergeTables, type Table } from '../../files/values';
import type { Host } from '../../host';
import { NO_SWITCH, type OffNames, type OffSwitches } from '../off-switches';
import { readLaunchConfig } from './config';
import { readPlugins } from './plugins';
import { BUNDLED } from './skills';

export const offSwitches: OffSwitches = {
  builtIn: { skills: BUNDLED, subagents: ['default', 'explorer', 'worker'] },
  refuse: ({ list }) => (list === 'subagents' ? NO_SWITCH : undefined),
};

/** A Profile's settings with the switches. Codex applies this `skills.config` after the user's own, and keeps both. */
export function withOff(host: Host, cwd: string, settings: Table, off: OffNames | undefined): Table {
  if (!off) return settings;
  const installed = off.plugins.length ? readPlugins(host, readLaunchConfig(host, cwd, settings)).loaded : [];
  const plugins = installed.filter(({ name }) => off.plugins.includes(name));
  const switches = {
    ...(off.skills.length > 0 && { skills: { config: off.skills.map((name) => ({ name, enabled: false })) } }),
    ...(plugins.length > 0 && { plugins: Object.fromEntries(plugins.map(({ id }) => [id, { enabled: false }])) }),
  };
  return mergeTables(settings, switches, 'join');
}
