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
  /** Groups of one origin are sorted as one where no other skill comes between them. */
  readonly origin?: string;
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

/** Copilot takes the home folder for a project, but leaves ~/.claude to Claude Code. */
export const within = (host: Host, folders: readonly string[], name: string): string[] =>
  folders.filter((folder) => folder !== host.home || !name.startsWith('.claude')).map((folder) => join(folder, name));

const projectGroups = (host: Host, cwd: string, names: readonly string[]): SkillGroup[] =>
  names.flatMap((name) => [
    { ...group('project', within(host, [cwd], name)), origin: 'here' },
    { ...group('project', within(host, foldersUp(host, cwd).slice(1), name)), origin: 'above' },
  ]);

/** With COPILOT_HOME set, Copilot passes over the shared folder. */
export const userSkillFolders = (host: Host): string[] => [
  join(copilotHome(host), 'skills'),
  ...(host.env.COPILOT_HOME ? [] : [join(host.home, '.agents/skills')]),
];

export const skillGroups = (host: Host, cwd: string, plugins: readonly Plugin[]): SkillGroup[] => [
  ...projectGroups(host, cwd, ['.github/skills', '.agents/skills', '.claude/skills']),
  ...userSkillFolders(host).map((folder) => group('user', [folder])),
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
