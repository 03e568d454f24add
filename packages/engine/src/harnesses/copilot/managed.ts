import { join } from 'node:path';
import { type ConfigFile, readConfig } from '../../files/config';
import { asList, asStrings, dig } from '../../files/values';
import type { Host } from '../../host';

export const MANAGED_DIR = '/etc/github-copilot';

export const managedSettings = (host: Host): ConfigFile =>
  readConfig(host, join(MANAGED_DIR, 'managed-settings.json'), 'json');

/** Says so, if the administrator allows things of this kind only from plugins. */
export function onlyFromPlugins(host: Host, kind: 'skills' | 'agents' | 'hooks' | 'mcp'): string | undefined {
  const kinds = managedSettings(host).values.strictPluginOnlyCustomization;
  return kinds === true || asStrings(kinds).includes(kind)
    ? "off by your administrator's strictPluginOnlyCustomization"
    : undefined;
}

/** Only entries that name a server are followed, so an allow list that has any other is taken to allow all. */
export function serverBlockedBy({ values }: ConfigFile, name: string): string | undefined {
  const namesIn = (list: unknown) => asList(list).map((entry) => dig(entry, 'serverName'));
  if (namesIn(values.deniedMcpServers).includes(name)) return "listed in your administrator's deniedMcpServers";
  const isAllowed = !values.allowedMcpServers || namesIn(values.allowedMcpServers).some((one) => !one || one === name);
  return isAllowed ? undefined : "not listed in your administrator's allowedMcpServers";
}
