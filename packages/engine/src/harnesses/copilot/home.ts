import { join, resolve } from 'node:path';
import { type ConfigFile, readConfig } from '../../files/config';
import { checkoutOf } from '../../files/git';
import { followLinks, isInside } from '../../files/paths';
import { asStrings } from '../../files/values';
import type { Host } from '../../host';
import { reason } from '../../native/found';
import { managedSettings } from './managed';

export const copilotHome = ({ env, home }: Host): string => resolve(home, env.COPILOT_HOME || '.copilot');

export const listedIn = ({ env }: Host, name: string): string[] => (env[name] ?? '').split(',').filter(Boolean);

/** Weakest first. Older versions kept the settings in config.json, which now holds Copilot's own state. */
export const userSettings = (host: Host): ConfigFile[] =>
  ['config.json', 'settings.json'].map((name) => readConfig(host, join(copilotHome(host), name), 'jsonc'));

export const userList = (host: Host, key: string): string[] =>
  userSettings(host).flatMap(({ values }) => asStrings(values[key]));

export const disabledIn = (host: Host, list: 'disabledSkills' | 'disabledMcpServers'): string[] => userList(host, list);

export const isTrusted = (host: Host, cwd: string): boolean =>
  host.env.COPILOT_ALLOW_ALL === 'true' ||
  userList(host, 'trustedFolders').some((folder) => isInside(cwd, followLinks(host, folder)));

export const UNTRUSTED = {
  status: 'ignored',
  reason: reason('ignored', 'loads only in a folder that you have trusted in Copilot'),
} as const;

/** Weakest first. They count only in a trusted folder. */
export const projectSettings = (host: Host, cwd: string): ConfigFile[] =>
  ['.claude', '.github/copilot'].flatMap((folder) =>
    ['settings.json', 'settings.local.json'].map((name) =>
      readConfig(host, join(checkoutOf(host, cwd).root, folder, name), 'jsonc'),
    ),
  );

export const settingsFiles = (host: Host, cwd: string): ConfigFile[] => [
  ...userSettings(host),
  ...(isTrusted(host, cwd) ? projectSettings(host, cwd) : []),
  managedSettings(host),
];
