import type { PlanFile } from '@bindery/schema';
import { basename, dirname, join } from 'node:path';
import { asTable, dig, mergeTables, type Table } from '../../files/values';
import { NativeFileCollector } from '../../native/collector';
import { borrowHome } from '../probing';
import { includedFolders, projectId } from './context-files';
import { activeExtensions, INSTALL_RECORD } from './extensions';
import { aboveUser, geminiHome, mergedSettings, type Setup, userSettings } from './home';
import { hooksFileOf, hooksIn } from './hooks';
import { findSubagents } from './subagents';

const inHome = (path: string, values: unknown): PlanFile => ({
  path: join('home/.gemini', path),
  content: JSON.stringify(values),
});

function settingsFor(setup: Setup, remoteAgents: readonly string[]) {
  const { host, files } = setup;
  const own = userSettings(host).values;
  const { context, skills, agents } = own;
  return {
    // A ~ would now stand for the temporary home.
    context: { ...asTable(context), includeDirectories: includedFolders(setup).filter((folder) => host.stat(folder)) },
    skills,
    agents: mergeTables(
      asTable(agents),
      { overrides: Object.fromEntries(remoteAgents.map((name) => [name, { enabled: false }])) },
      'replace',
    ),
    experimental: { enableAgents: dig(own, 'experimental', 'enableAgents') },
    security: { auth: { selectedType: 'gemini-api-key' }, folderTrust: dig(own, 'security', 'folderTrust') },
    general: { enableAutoUpdate: false },
    privacy: { usageStatisticsEnabled: false },
    // A project can switch hooks back on, but it cannot shorten this list.
    hooksConfig: { enabled: false, disabled: files.flatMap((file) => hooksIn(file).map(({ id }) => id)) },
  };
}

function memoryLinks(setup: Setup): PlanFile[] {
  const id = projectId(setup);
  if (!id) return [];
  const state = join(geminiHome(setup.host), 'tmp', id);
  return [
    inHome('projects.json', { projects: { [setup.cwd]: 'project' } }),
    ...borrowHome(setup.host, state, 'home/.gemini/tmp/project', (name) => name === 'memory'),
  ];
}

/** A home that has the user's text, and without `serverSettings` runs nothing. Extensions are linked to where they lie. */
export function probeHome(setup: Setup, serverSettings?: Table): PlanFile[] {
  const { host } = setup;
  const home = geminiHome(host);
  const forServers = (name: string) => Boolean(serverSettings) && ['.env', 'mcp-server-enablement.json'].includes(name);
  const hooksComeBack = Boolean(dig(mergedSettings(aboveUser(setup)), 'hooksConfig', 'enabled'));
  // An extension's hook is known by a command that Gemini fills in first, so no list is sure to hold it.
  const extensions = activeExtensions(setup).filter(
    (extension) => !hooksComeBack || hooksFileOf(setup, extension).state === 'missing',
  );
  const remoteAgents = findSubagents(new NativeFileCollector(host), setup, extensions).flatMap(({ name, uncounted }) =>
    name && uncounted ? name : [],
  );
  return [
    ...borrowHome(
      host,
      home,
      'home/.gemini',
      (name) => /\.md$|^(skills|agents|acknowledgments|trustedFolders\.json)$/.test(name) || forServers(name),
    ),
    ...borrowHome(host, dirname(home), 'home', (name) => name === '.agents' || forServers(name)),
    ...memoryLinks(setup),
    ...extensions.flatMap(({ folder, installedAt }) => {
      const place = join('extensions', basename(installedAt));
      return [
        inHome(join(place, INSTALL_RECORD), { type: 'link', source: folder }),
        ...borrowHome(host, installedAt, join('home/.gemini', place), forServers),
      ];
    }),
    inHome('settings.json', mergeTables(serverSettings ?? {}, settingsFor(setup, remoteAgents), 'replace')),
  ];
}
