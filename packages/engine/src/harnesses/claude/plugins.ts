import { basename, dirname, join } from 'node:path';
import { readConfig } from '../../files/config';
import { asList, asString, asTable, dig, type Table, unique } from '../../files/values';
import { type RawNativeFile, reason } from '../../native/collector';
import { claudeHome } from './home';
import { pluginLocator } from './marketplaces';
import { faultIn, manifestIn, type Plugin, readPluginFile, reportPlugin } from './plugin-manifest';
import { disabled, isTrusted, type Setup, UNTRUSTED } from './setup';

const IN_SKILLS = 'skills-dir';
const SWITCHED_OFF = disabled('switched off in enabledPlugins');

function list({ findings }: Setup, id: string, path: string, verdict: Pick<RawNativeFile, 'status' | 'reason'>): void {
  findings.add({ kind: 'plugin', name: id, path, ...verdict });
}

function refuse(setup: Setup, id: string, path: string, why: string, fix: string): void {
  list(setup, id, path, { status: 'ignored', reason: reason('plugin-invalid', why) });
  reportPlugin(setup.findings, path, `Claude Code does not load the plugin ${id}: ${why}.`, fix);
}

function open(setup: Setup, id: string, root: string, entry: Table): Plugin[] {
  const path = manifestIn(root);
  if (!setup.host.stat(path)) return [{ id, name: id.replace(/@.*/, ''), root, path: root, manifest: {}, entry }];
  const manifest = readPluginFile(setup.findings, path, 'manifest');
  const fault = manifest ? faultIn(manifest, entry) : 'its manifest cannot be read';
  if (manifest && !fault) return [{ id, name: asString(manifest.name) ?? id, root, path, manifest, entry }];
  refuse(setup, id, path, fault ?? '', 'Correct its manifest, or update the plugin.');
  return [];
}

function fromMarketplaces(setup: Setup): Plugin[] {
  const locate = pluginLocator(setup);
  return Object.entries(asTable(setup.settings.values.enabledPlugins))
    .filter(([id]) => !id.endsWith('@builtin') && !id.endsWith(`@${IN_SKILLS}`))
    .flatMap(([id, isEnabled]) => {
      const place = isEnabled === true ? locate(id) : undefined;
      if (place && 'root' in place) return open(setup, id, place.root, place.entry);
      const verdict = place && ({ status: 'ignored', reason: reason('not-installed', place.missing) } as const);
      list(setup, id, setup.setterOf('enabledPlugins', id), verdict ?? SWITCHED_OFF);
      return [];
    });
}

const skillFoldersOf = ({ host, cwd }: Setup) =>
  unique([join(claudeHome(host), 'skills'), join(cwd, '.claude/skills')]);

/** A skill's folder with a manifest is a plugin too. A project's counts only in the working folder, once trusted. */
function fromSkillFolders(setup: Setup): Plugin[] {
  const { host, settings } = setup;
  const folders = skillFoldersOf(setup);
  return folders.flatMap((folder) =>
    [...host.list(folder)]
      .sort()
      .map((name) => join(folder, name))
      .filter((root) => host.stat(manifestIn(root)))
      .flatMap((root) => open(setup, `${basename(root)}@${IN_SKILLS}`, root, {}))
      .flatMap((plugin) => {
        const id = `${plugin.name}@${IN_SKILLS}`;
        const isEnabled = dig(settings.values, 'enabledPlugins', id) ?? plugin.manifest.defaultEnabled ?? true;
        if (isEnabled !== true) list(setup, id, plugin.path, SWITCHED_OFF);
        else if (folder === folders[0] || isTrusted(setup)) return [{ ...plugin, id }];
        else list(setup, id, plugin.path, UNTRUSTED);
        return [];
      }),
  );
}

/** Switching off such a plugin hides the skill at its root as well. */
export function isSwitchedOffFolder(setup: Setup, folder: string): boolean {
  const { host, settings } = setup;
  if (!skillFoldersOf(setup).includes(dirname(folder))) return false;
  const { state, values } = readConfig(host, manifestIn(folder), 'json');
  const name = asString(values.name) ?? basename(folder);
  return state !== 'missing' && dig(settings.values, 'enabledPlugins', `${name}@${IN_SKILLS}`) === false;
}

const dependenciesOf = ({ id, manifest, entry }: Plugin): string[] =>
  asList(manifest.dependencies ?? entry.dependencies).map((one) => {
    const [name, market] = (asString(dig(one, 'name') ?? one) ?? '').split('@');
    return `${name}@${market ?? asString(dig(one, 'marketplace')) ?? id.replace(/.*@/, '')}`;
  });

/** Lists every plugin, and returns those that load, in Claude Code's order. */
export function findPlugins(setup: Setup): Plugin[] {
  const plugins = new Map([...fromMarketplaces(setup), ...fromSkillFolders(setup)].map((one) => [one.id, one]));
  const lackOf = (plugin: Plugin) => dependenciesOf(plugin).find((id) => !plugins.has(id));
  for (let one; (one = [...plugins.values()].find(lackOf)); plugins.delete(one.id))
    refuse(setup, one.id, one.path, `it needs ${lackOf(one)}`, 'Install and enable that plugin.');
  for (const { id, path } of plugins.values())
    list(setup, id, path, { status: 'loaded', reason: reason('enabled', 'enabled; its parts are listed by kind') });
  return [...plugins.values()];
}

/** The variables that a plugin's hooks and servers get. */
export const variablesOf = ({ host, cwd }: Setup, plugin?: Plugin): Record<string, string> => ({
  CLAUDE_PROJECT_DIR: cwd,
  ...(plugin && {
    CLAUDE_PLUGIN_ROOT: plugin.root,
    CLAUDE_PLUGIN_DATA: join(claudeHome(host), 'plugins/data', plugin.id.replace(/[^\w-]/g, '-')),
  }),
});
