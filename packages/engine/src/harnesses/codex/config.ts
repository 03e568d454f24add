import { join } from 'node:path';
import type { ConfigFile } from '../../files/config';
import { findCheckout } from '../../files/git';
import { ancestors, foldersDown } from '../../files/paths';
import { asString, asStrings, dig, mergeTables, type Table } from '../../files/values';
import type { Host } from '../../host';
import { reason } from '../../native/collector';
import { readSettings } from './files';
import { codexHome } from './rollouts';

/** A settings file, with the folder that holds its agents, rules and hooks. */
export interface Layer extends ConfigFile {
  readonly scope: 'system' | 'user' | 'project' | 'launch' | 'managed';
  readonly folder?: string;
}

export interface CodexConfig {
  readonly cwd: string;
  readonly home: string;
  /** From the project's root down to the working folder. */
  readonly folders: readonly string[];
  readonly trust: string | undefined;
  /** The files in force, weakest first. */
  readonly layers: readonly Layer[];
  /** Project files that Codex skips until the project is trusted. */
  readonly skipped: readonly Layer[];
  readonly values: Table;
}

export const readRequirements = (host: Host): ConfigFile => readSettings(host, '/etc/codex/requirements.toml');

/** It outranks every other file, and -c too. */
export const readManagedConfig = (host: Host): ConfigFile => readSettings(host, '/etc/codex/managed_config.toml');

const merged = (files: readonly ConfigFile[]) =>
  files.reduce<Table>((values, file) => mergeTables(values, file.values, 'replace'), {});

/** What flags change about the user's own files. */
export interface FileChoice {
  /** Adds NAME.config.toml above config.toml. */
  readonly profile?: string;
  readonly ignoresUserConfig?: boolean;
}

export function readCodexConfig(host: Host, cwd: string, overrides: Table = {}, choice: FileChoice = {}): CodexConfig {
  const home = codexHome(host);
  const layerIn = (folder: string, scope: Layer['scope']): Layer => ({
    ...readSettings(host, join(folder, 'config.toml')),
    scope,
    folder,
  });
  const chosen = choice.profile ? [readSettings(host, join(home, `${choice.profile}.config.toml`))] : [];
  const users = [layerIn(home, 'user'), ...chosen.map((file): Layer => ({ ...file, scope: 'user' }))];
  const own = [layerIn('/etc/codex', 'system'), ...(choice.ignoresUserConfig ? [] : users)];
  const user = mergeTables(merged(own), overrides, 'replace');

  const markers = user.project_root_markers === undefined ? ['.git'] : asStrings(user.project_root_markers);
  const root = ancestors(cwd).find((folder) => markers.some((marker) => host.stat(join(folder, marker)))) ?? cwd;
  // Trust is recorded for a folder, its project or its repository. A trusted parent does not count.
  const trustOf = (folder: string) =>
    [folder, root, findCheckout(host, cwd)?.main ?? root]
      .map((path) => asString(dig(user, 'projects', path, 'trust_level')))
      .find(Boolean);

  const folders = foldersDown(root, cwd);
  const projectFiles = folders
    .filter((folder) => join(folder, '.codex') !== home)
    .map((folder) => ({
      file: layerIn(join(folder, '.codex'), 'project'),
      trusted: trustOf(folder) === 'trusted',
    }));
  const layers: Layer[] = [
    ...own,
    ...projectFiles.filter(({ trusted }) => trusted).map(({ file }) => file),
    { ...readManagedConfig(host), scope: 'managed' },
  ];
  const skipped = projectFiles.filter(({ trusted }) => !trusted).map(({ file }) => file);
  return { cwd, home, folders, trust: trustOf(cwd), layers, skipped, values: merged(layers) };
}

/** The configuration of a launch. Its `settings` outrank every file but the managed one, and its `model` that too. */
export function readLaunchConfig(host: Host, cwd: string, settings: Table, model?: string): CodexConfig {
  const config = readCodexConfig(host, cwd, settings);
  const launch: Layer = { path: 'native.codex', state: 'missing', values: settings, diagnostics: [], scope: 'launch' };
  const layers = config.layers.toSpliced(-1, 0, launch);
  return { ...config, layers, values: { ...merged(layers), ...(model && { model }) } };
}

/** The strongest layer that sets this key. */
export const setterOf = ({ layers }: CodexConfig, ...key: string[]): Layer | undefined =>
  layers.findLast(({ values }) => dig(values, ...key) !== undefined);

/** Codex takes switches for skills and trust in hooks only from these. */
export const usersValues = ({ layers }: CodexConfig): Table[] =>
  layers.filter(({ scope }) => scope === 'user' || scope === 'launch').map(({ values }) => values);

export const UNTRUSTED = { status: 'ignored', reason: reason('untrusted', 'this project is not trusted') } as const;
