import { basename, dirname, join, relative, resolve } from 'node:path';
import { isInside } from '../../files/paths';
import { asString, asTable, isTable, type Table, unique } from '../../files/values';
import type { Host } from '../../host';
import { manifestOf, pathsOf, type Plugin } from './plugin-manifest';
import { byName, foldersOf, inDictionaryOrder, markdownIn, type Setup } from './setup';

export interface SkillFile {
  readonly path: string;
  /** Without its plugin's prefix. */
  readonly name: string;
  readonly plugin?: Plugin;
  /** A `name` in its front matter is shown beside its own, takes its place, or is not used. */
  readonly naming: 'alias' | 'replace' | 'none';
  /** What its plugin's manifest says in place of its front matter. */
  readonly fields?: Table;
  /** Its key, if Bindery adds it. */
  readonly item?: string;
}

const skillsIn = (host: Host, root: string): SkillFile[] =>
  host
    .list(root)
    .map((name) => ({ name, path: join(root, name, 'SKILL.md'), naming: 'alias' }) as const)
    .sort(byName);

/** A folder with a SKILL.md is one command, whatever else it holds. */
function commandsIn(host: Host, root: string, pattern?: RegExp) {
  const sorted = markdownIn(host, root, { pattern }).sort(inDictionaryOrder);
  // The files of one folder stay together.
  const folders = unique(sorted.map((path) => dirname(path)));
  const paths = sorted.sort((a, b) => folders.indexOf(dirname(a)) - folders.indexOf(dirname(b)));
  const isSkill = (path: string) => basename(path) === 'SKILL.md';
  const skillFolders = new Set(paths.filter(isSkill).map((path) => dirname(path)));
  return paths
    .filter((path) => isSkill(path) || !skillFolders.has(dirname(path)))
    .map((path) => {
      const named = isSkill(path) ? dirname(path) : path.replace(/\.md$/, '');
      return {
        path,
        name: isInside(dirname(named), root) ? relative(root, named).replaceAll('/', ':') : basename(named),
      };
    });
}

function commandsOf(host: Host, plugin: Plugin): SkillFile[] {
  const { commands } = plugin.manifest;
  const declared = Object.entries(isTable(commands) ? commands : {}).map(([name, value]) => {
    const { source, description } = asTable(value);
    return { name, path: resolve(plugin.root, asString(source) ?? name), fields: description ? { description } : {} };
  });
  return [...pathsOf(plugin, 'commands').flatMap((root) => commandsIn(host, root, /\.md$/i)), ...declared]
    .filter(({ path }) => isInside(path, plugin.root))
    .map((file) => ({ ...file, plugin, naming: 'alias' }));
}

function skillsOf(host: Host, plugin: Plugin): SkillFile[] {
  const roots = pathsOf(plugin, 'skills');
  const usual = join(plugin.root, 'skills');
  // Its root takes the place of a missing skills folder, unless its manifest names skills.
  const isOneSkill = !manifestOf(plugin).skills && !host.stat(usual) && host.stat(join(plugin.root, 'SKILL.md'));
  // Among the user's skills, the one at its root is listed already.
  return roots
    .map((root) => (isOneSkill && root === usual ? plugin.root : root))
    .filter((root) => root !== plugin.root || !plugin.id.endsWith('@skills-dir'))
    .flatMap((root): SkillFile[] =>
      host.stat(join(root, 'SKILL.md'))
        ? [{ path: join(root, 'SKILL.md'), name: basename(root), naming: 'replace' }]
        : skillsIn(host, root),
    )
    .map((file) => ({ ...file, plugin, name: file.name.replace(/[^\w-]/g, '-') }));
}

/** Bindery hands its skills over as a plugin, which comes before those that are installed. */
const addedTo = ({ addedSkills = [] }: Setup): SkillFile[] =>
  addedSkills
    .map(({ key, nativeName, path }): SkillFile => {
      const [prefix = '', name = ''] = nativeName.split(':');
      const plugin = { id: `${prefix}@inline`, name: prefix, root: path, path, manifest: {}, entry: {} };
      return { path: join(path, 'SKILL.md'), name, plugin, naming: 'alias', item: key };
    })
    .sort(byName);

/** Every file that may be a skill or a command, in the order of Claude Code's list. The first wins a name. */
export function skillFiles(setup: Setup, plugins: readonly Plugin[]): SkillFile[] {
  const { host } = setup;
  const rootsOf = (kind: string) => {
    const { managed, user, project } = foldersOf(setup, kind);
    return [managed, user, ...project];
  };
  const commands = rootsOf('commands')
    .flatMap((root) => commandsIn(host, root))
    .filter(({ name }) => !name.startsWith('.'))
    .map((file) => ({ ...file, naming: 'none' }) as const);
  return [
    ...rootsOf('skills').flatMap((root) => skillsIn(host, root)),
    ...commands.sort(byName),
    ...plugins.flatMap((plugin) => commandsOf(host, plugin)),
    ...addedTo(setup),
    ...plugins.flatMap((plugin) => skillsOf(host, plugin)),
  ];
}
