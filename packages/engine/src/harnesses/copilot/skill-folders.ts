import { join, resolve } from 'node:path';
import { findCheckout } from '../../files/git';
import { foldersDown, isInside } from '../../files/paths';
import { isMarkdown } from '../../files/walk';
import type { Host } from '../../host';
import { copilotHome, listedIn, userList } from './home';
import { type Plugin, pluginPaths } from './plugins';

/** Folders whose skills are listed together, by name. */
export interface SkillGroup {
  /** Copilot's word for where they come from, which it sends. */
  readonly location: string;
  readonly roots: readonly { readonly path: string; readonly plugin?: string }[];
}

const group = (location: string, paths: readonly string[]): SkillGroup => ({
  location,
  roots: paths.map((path) => ({ path })),
});

const inPlugins = (host: Host, plugins: readonly Plugin[], key: 'skills' | 'commands'): SkillGroup => ({
  location: 'plugin',
  roots: plugins.flatMap((plugin) => pluginPaths(host, plugin, key).map((path) => ({ path, plugin: plugin.name }))),
});

/** Nearest first, up to the top of the checkout. Outside git, every parent counts. */
export const foldersUp = (host: Host, cwd: string): string[] =>
  foldersDown(findCheckout(host, cwd)?.root ?? (isInside(cwd, host.home) ? host.home : '/'), cwd).toReversed();

/** The home folder is never a project's. */
export const within = (host: Host, folders: readonly string[], names: readonly string[]): string[] =>
  folders.filter((folder) => folder !== host.home).flatMap((folder) => names.map((name) => join(folder, name)));

function projectGroups(host: Host, cwd: string, names: readonly string[]): SkillGroup[] {
  const above = foldersUp(host, cwd).slice(1);
  const own = (name: string) => group('project', within(host, [cwd], [name]));
  return findCheckout(host, cwd)
    ? names.flatMap((name) => [own(name), group('project', within(host, above, [name]))])
    : [...names.map(own), group('project', within(host, above, names))];
}

export const skillGroups = (host: Host, cwd: string, plugins: readonly Plugin[]): SkillGroup[] => [
  ...projectGroups(host, cwd, ['.github/skills', '.agents/skills', '.claude/skills']),
  // Of the home folder's own, only these count as a project's in a session that starts there.
  group('project', cwd === host.home ? [join(cwd, '.agents/skills')] : []),
  group('user', [join(copilotHome(host), 'skills')]),
  group('user', [join(host.home, '.agents/skills')]),
  inPlugins(host, plugins, 'skills'),
  group(
    'custom',
    [...listedIn(host, 'COPILOT_SKILLS_DIRS'), ...userList(host, 'skillDirectories')].map((folder) =>
      resolve(cwd, folder),
    ),
  ),
];

export const commandGroups = (host: Host, cwd: string, plugins: readonly Plugin[]): SkillGroup[] => [
  ...projectGroups(host, cwd, ['.claude/commands']),
  inPlugins(host, plugins, 'commands'),
];

/** The file itself, or those that lie directly in the folder. */
export const markdownAt = (host: Host, path: string): string[] =>
  host.stat(path)?.kind === 'file'
    ? [path]
    : host
        .list(path)
        .filter(isMarkdown)
        .sort()
        .map((name) => join(path, name));
