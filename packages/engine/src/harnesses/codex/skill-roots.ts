import { dirname, join } from 'node:path';
import type { Host } from '../../host';
import type { CodexConfig } from './config';
import { manifestIn, namespaceOf, type Plugin } from './plugin-files';

/** In the order of the list. */
export const SCOPES = ['bundled', 'system', 'project', 'user'] as const;

export interface SkillRoot {
  readonly path: string;
  readonly scope: (typeof SCOPES)[number];
  readonly plugin?: Plugin;
}

/** In the order that Codex searches them. */
export function skillRootsOf(host: Host, { home, folders }: CodexConfig, plugins: readonly Plugin[]): SkillRoot[] {
  const rootsIn = (scope: SkillRoot['scope'], paths: readonly string[], plugin?: Plugin) =>
    paths.map((path) => ({ path, scope, plugin }));
  const own = join(home, 'skills');
  const projects = folders.map((folder) => join(folder, '.codex/skills')).filter((path) => path !== own);
  return [
    ...rootsIn('project', projects.toReversed()),
    ...rootsIn('user', [own, join(host.home, '.agents/skills')]),
    ...rootsIn('bundled', [join(own, '.system')]),
    ...rootsIn('system', ['/etc/codex/skills']),
    ...plugins.flatMap((plugin) => rootsIn('user', plugin.skillRoots, plugin)),
    ...rootsIn(
      'project',
      folders.map((folder) => join(folder, '.agents/skills')),
    ),
  ];
}

/** A skill is named PLUGIN:NAME if any folder above it has a plugin's manifest, installed or not. */
export function namespaces(host: Host): (folder: string) => string | undefined {
  const known = new Map<string, string | undefined>();
  const above = (folder: string): string | undefined => {
    if (!known.has(folder)) {
      const manifest = manifestIn(host, folder);
      const inherited = () => (dirname(folder) === folder ? undefined : above(dirname(folder)));
      known.set(folder, manifest?.state === 'read' ? namespaceOf(folder, manifest) : inherited());
    }
    return known.get(folder);
  };
  return above;
}
