import type { PlanFile } from '@bindery/schema';
import { basename, join } from 'node:path';
import type { Host } from '../../host';
import type { Run } from '../harness';
import { borrowHome } from '../probing';
import { copilotHome, disabledServers, userList } from './home';
import { enabledPlugins, type Plugin, pluginPaths } from './plugins';
import { userSkillFolders } from './skill-folders';

const TEXT_PARTS = ['skills', 'agents', 'commands'] as const;

const json = (path: string, values: unknown): PlanFile => ({ path, content: JSON.stringify(values) });

/** No setting stops a plugin's hooks, so it gets a new manifest that names only its text. */
function textOnly(host: Host, plugin: Plugin, folder: string): PlanFile[] {
  const links = TEXT_PARTS.flatMap((part) =>
    pluginPaths(host, plugin, part)
      .filter((path) => host.stat(path))
      .map((linkTo, index) => ({ part, linkTo, path: join('parts', part, String(index), basename(linkTo)) })),
  );
  const named = TEXT_PARTS.map(
    (part) =>
      [
        part,
        links.filter((link) => link.part === part).map(({ path }) => `./${path.replace(/\/SKILL\.md$/, '')}`),
      ] as const,
  );
  return [
    json(join(folder, 'plugin.json'), { name: plugin.name, ...Object.fromEntries(named) }),
    ...links.map(({ path, linkTo }) => ({ path: join(folder, path), linkTo })),
  ];
}

/** The probe sets COPILOT_HOME, so the shared folder's skills have to lie beside Copilot's own. */
const userSkills = (host: Host): PlanFile[] =>
  userSkillFolders(host)
    .flatMap((folder) => borrowHome(host, folder, 'home/skills', () => true))
    .filter(({ path }, index, links) => links.findIndex((link) => link.path === path) === index);

/** A home that has the user's text, trusts no folder, and so runs nothing. */
export function probeHome({ host, cwd, runDir }: Run): PlanFile[] {
  const plugins = enabledPlugins(host, cwd).map((plugin, index) => ({
    plugin,
    marketplace: `probe${index}`,
    folder: join('home/installed-plugins', `probe${index}`, 'plugin'),
  }));
  return [
    ...borrowHome(host, copilotHome(host), 'home', (name) => /\.md$|^(instructions|agents)$/.test(name)),
    ...userSkills(host),
    ...plugins.flatMap(({ plugin, folder }) => textOnly(host, plugin, folder)),
    json('home/config.json', {
      installedPlugins: plugins.map(({ plugin, marketplace, folder }) => ({
        name: plugin.name,
        marketplace,
        enabled: true,
        installed_at: '2000-01-01T00:00:00Z',
        cache_path: join(runDir, folder),
      })),
    }),
    json('home/settings.json', {
      disabledSkills: userList(host, 'disabledSkills'),
      disabledMcpServers: disabledServers(host, cwd),
      skillDirectories: userList(host, 'skillDirectories'),
      enabledPlugins: Object.fromEntries(
        plugins.map(({ plugin, marketplace }) => [`${plugin.name}@${marketplace}`, true]),
      ),
    }),
  ];
}
