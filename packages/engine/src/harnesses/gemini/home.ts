import { join } from 'node:path';
import { type ConfigFile, readConfig } from '../../files/config';
import { asStrings, dig, mergeTables, type Table, unique } from '../../files/values';
import type { Host } from '../../host';

export const geminiHome = ({ env, home }: Host): string => join(env.GEMINI_CLI_HOME || home, '.gemini');

const systemDir = ({ platform }: Host) =>
  platform === 'darwin' ? '/Library/Application Support/GeminiCli' : '/etc/gemini-cli';

/** Strongest first: the administrator's, the project's, the user's, and the administrator's defaults. */
export const settingsFiles = (host: Host, cwd: string): ConfigFile[] =>
  [
    ...unique([systemDir(host), join(cwd, '.gemini'), geminiHome(host)]).map((folder) => join(folder, 'settings.json')),
    join(systemDir(host), 'system-defaults.json'),
  ].map((path) => readConfig(host, path, 'jsonc'));

export const mergedSettings = (files: readonly ConfigFile[]): Table =>
  files.reduceRight((all, { values }) => mergeTables(all, values, 'replace'), {});

/** A list of things that are off, to which every file adds. Gemini compares these without regard to case. */
export function offList(files: readonly ConfigFile[], ...path: string[]): (name: string) => boolean {
  const names = files.flatMap(({ values }) => asStrings(dig(values, ...path))).map((name) => name.toLowerCase());
  return (name) => names.includes(name.toLowerCase());
}
