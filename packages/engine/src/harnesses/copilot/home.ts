import { join, resolve } from 'node:path';
import type { ConfigFile } from '../../files/config';
import { checkoutOf } from '../../files/git';
import { followLinks, isInside } from '../../files/paths';
import { asStrings } from '../../files/values';
import type { Host } from '../../host';
import { reason } from '../../native/collector';
import { readUtf8Json } from '../utf8-json';
import { managedSettings } from './managed';

export const copilotHome = ({ env, home }: Host): string => resolve(home, env.COPILOT_HOME || '.copilot');

export const listedIn = ({ env }: Host, name: string): string[] => (env[name] ?? '').split(',').filter(Boolean);

/** Weakest first. Older versions kept the settings in config.json, which now holds Copilot's own state. */
export const userSettings = (host: Host): ConfigFile[] =>
  ['config.json', 'settings.json'].map((name) => readUtf8Json(host, join(copilotHome(host), name), 'jsonc'));

export const userList = (host: Host, key: string): string[] =>
  userSettings(host).flatMap(({ values }) => asStrings(values[key]));

export const disabledIn = (host: Host, list: 'disabledSkills'): string[] => userList(host, list);

/** Each makes a headless session load one part of a folder that it does not trust. */
export const OPT_INS = {
  servers: 'GITHUB_COPILOT_PROMPT_MODE_WORKSPACE_MCP',
  hooks: 'GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS',
};

export const isTrusted = (host: Host, cwd: string, part?: keyof typeof OPT_INS): boolean =>
  host.env.COPILOT_ALLOW_ALL === 'true' ||
  (part && host.env[OPT_INS[part]] === 'true') ||
  userList(host, 'trustedFolders').some((folder) => isInside(cwd, followLinks(host, folder)));

export const UNTRUSTED = {
  status: 'ignored',
  reason: reason('ignored', 'loads only in a folder that you have trusted in Copilot'),
} as const;

const OWN_FOLDER = '.github/copilot';

/** Weakest first. They count only in a trusted folder. */
export const projectSettings = (host: Host, cwd: string, folders = ['.claude', OWN_FOLDER]): ConfigFile[] =>
  folders.flatMap((folder) =>
    ['settings.json', 'settings.local.json'].map((name) =>
      readUtf8Json(host, join(checkoutOf(host, cwd).root, folder, name), 'jsonc'),
    ),
  );

export const settingsFiles = (host: Host, cwd: string): ConfigFile[] => [
  ...userSettings(host),
  ...(isTrusted(host, cwd) ? projectSettings(host, cwd) : []),
  managedSettings(host),
];

/** A project can add to this list, though not to disabledSkills. */
export const disabledServers = (host: Host, cwd: string): string[] =>
  [...userSettings(host), ...(isTrusted(host, cwd) ? projectSettings(host, cwd, [OWN_FOLDER]) : [])].flatMap(
    ({ values }) => asStrings(values.disabledMcpServers),
  );
