import { parse as parseDotenv } from 'dotenv';
import { dirname, join } from 'node:path';
import { type ConfigFile, readConfig } from '../../files/config';
import { layeredEnv } from '../../files/layered-env';
import { ancestors, followLinks, isInside } from '../../files/paths';
import { readText } from '../../files/text';
import { asString, asStrings, dig, mergeTables, type Table, unique } from '../../files/values';
import type { Env, Host } from '../../host';
import { reason } from '../../native/collector';
import { readSettingsFile } from './settings-file';

export const geminiHome = ({ env, home }: Host): string => join(env.GEMINI_CLI_HOME || home, '.gemini');

const systemDir = ({ platform }: Host) =>
  platform === 'darwin' ? '/Library/Application Support/GeminiCli' : '/etc/gemini-cli';

const readSettings = (host: Host, folder: string, name = 'settings.json') => readSettingsFile(host, join(folder, name));

export const userSettings = (host: Host): ConfigFile => readSettings(host, geminiHome(host));

/** Strongest first: the administrator's, the project's, the user's, and the administrator's defaults. */
const settingsWith = (host: Host, project: readonly string[]): ConfigFile[] => [
  ...unique([systemDir(host), ...project, geminiHome(host)]).map((folder) => readSettings(host, folder)),
  readSettings(host, systemDir(host), 'system-defaults.json'),
];

/** Undefined for a folder without a rule. */
export function trustIn(host: Host, cwd: string): boolean | undefined {
  const { GEMINI_RESTRICTED_MODE: restricted, GEMINI_CLI_TRUST_WORKSPACE: trust } = host.env;
  if (restricted === 'true' || trust === 'false') return false;
  if (trust === 'true') return true;
  const [nearest] = Object.entries(readConfig(host, join(geminiHome(host), 'trustedFolders.json'), 'jsonc').values)
    .filter(([path, level]) => isInside(cwd, followLinks(host, level === 'TRUST_PARENT' ? dirname(path) : path)))
    .sort(([a], [b]) => b.length - a.length);
  if (nearest && nearest[1] !== 'DO_NOT_TRUST') return true;
  const isCheckOff = dig(mergedSettings(settingsWith(host, [])), 'security', 'folderTrust', 'enabled') === false;
  if (isCheckOff) return true;
  return nearest ? false : undefined;
}

/** A folder without a rule counts as trusted: a terminal session asks first, and a headless one does not start. */
export const isDistrusted = (host: Host, cwd: string): boolean => trustIn(host, cwd) === false;

export const settingsFiles = (host: Host, cwd: string): ConfigFile[] =>
  settingsWith(host, isDistrusted(host, cwd) ? [] : [join(cwd, '.gemini')]);

export const mergedSettings = (files: readonly ConfigFile[]): Table =>
  files.reduceRight((all, { values }) => mergeTables(all, values, 'replace'), {});

/** A list of things that are off, to which every file adds. Gemini compares these without regard to case. */
export function offList(files: readonly ConfigFile[], ...path: string[]): (name: string) => boolean {
  const names = files.flatMap(({ values }) => asStrings(dig(values, ...path))).map((name) => name.toLowerCase());
  return (name) => names.includes(name.toLowerCase());
}

/** The first .env on the way up, or else at home, fills in what the process lacks. */
export function dotenvValues(host: Host, cwd: string): Record<string, string> {
  const paths = [...ancestors(cwd), host.home].flatMap((folder) => [
    join(folder, '.gemini/.env'),
    join(folder, '.env'),
  ]);
  const path = paths.find((one) => host.stat(one));
  const text = path && readText(host, path);
  const values = typeof text === 'string' ? Object.entries(parseDotenv(text)) : [];
  return Object.fromEntries(values.filter(([name]) => host.env[name] === undefined));
}

/** What decides which files Gemini loads in a folder. */
export interface Setup {
  readonly host: Host;
  readonly cwd: string;
  readonly files: readonly ConfigFile[];
  readonly settings: Table;
  readonly env: Env;
  readonly trusted: boolean;
  /** Undefined where Gemini chooses. */
  readonly model: string | undefined;
}

export function readSetup(host: Host, cwd: string): Setup {
  const files = settingsFiles(host, cwd);
  const settings = mergedSettings(files);
  const trusted = !isDistrusted(host, cwd);
  const env = trusted ? layeredEnv(dotenvValues(host, cwd), host.env) : host.env;
  const model = env.GEMINI_MODEL || asString(dig(settings, 'model', 'name'));
  return { host, cwd, files, settings, env, trusted, model };
}

/** The settings that outrank the user's, and that a probe therefore cannot change. */
export const aboveUser = ({ host, files }: Setup): ConfigFile[] =>
  files.slice(
    0,
    files.findIndex(({ path }) => path === join(geminiHome(host), 'settings.json')),
  );

export const UNTRUSTED = {
  status: 'ignored',
  reason: reason('ignored', 'you have told Gemini CLI not to trust this folder'),
} as const;
