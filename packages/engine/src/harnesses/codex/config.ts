import { join, resolve } from 'node:path';
import { type ConfigFile, readConfig } from '../../files/config';
import { findCheckout } from '../../files/git';
import { ancestors, foldersDown } from '../../files/paths';
import { asString, asStrings, dig, mergeTables, type Table } from '../../files/values';
import type { Host } from '../../host';

export interface CodexConfig {
  readonly home: string;
  /** From the project's root down to the working folder. */
  readonly folders: readonly string[];
  readonly trust: string | undefined;
  /** The files in force, weakest first. */
  readonly layers: readonly ConfigFile[];
  /** Project files that Codex skips until the project is trusted. */
  readonly skipped: readonly ConfigFile[];
  readonly values: Table;
}

/** It outranks every other file, and -c too. */
export const readManagedConfig = (host: Host): ConfigFile => readConfig(host, '/etc/codex/managed_config.toml', 'toml');

const merged = (files: readonly ConfigFile[]) =>
  files.reduce<Table>((values, file) => mergeTables(values, file.values, 'replace'), {});

export function readCodexConfig(host: Host, cwd: string, overrides: Table = {}): CodexConfig {
  const home = resolve(host.home, host.env.CODEX_HOME || '.codex');
  const own = ['/etc/codex/config.toml', join(home, 'config.toml')].map((path) => readConfig(host, path, 'toml'));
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
      file: readConfig(host, join(folder, '.codex/config.toml'), 'toml'),
      trusted: trustOf(folder) === 'trusted',
    }));
  const layers = [
    ...own,
    ...projectFiles.filter(({ trusted }) => trusted).map(({ file }) => file),
    readManagedConfig(host),
  ];
  const skipped = projectFiles.filter(({ trusted }) => !trusted).map(({ file }) => file);
  return { home, folders, trust: trustOf(cwd), layers, skipped, values: merged(layers) };
}
