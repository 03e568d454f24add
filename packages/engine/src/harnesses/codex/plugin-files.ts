import { basename, dirname, join, resolve } from 'node:path';
import type { ConfigFile } from '../../files/config';
import { compareText } from '../../files/text';
import { asString, asStrings, asTable, isTable, type Table, unique } from '../../files/values';
import type { Host } from '../../host';
import { readCodexFile, readHooksFile } from './files';

const MANIFESTS = ['.codex-plugin', '.claude-plugin', '.cursor-plugin'].map((folder) => join(folder, 'plugin.json'));
/** Installing a plugin turns its commands into skills there. */
export const COMMAND_SKILLS = '.codex-plugin/migrated-command-skills';

export interface Plugin {
  /** NAME@MARKET. */
  readonly id: string;
  readonly name: string;
  readonly root: string;
  readonly manifest: ConfigFile;
  /** Its table in config.toml. */
  readonly settings: Table;
  readonly skillRoots: readonly string[];
  readonly servers: { readonly path: string; readonly entries: Table };
  /** `key` is how `hooks.state` names each source. */
  readonly hooks: readonly { readonly path: string; readonly key: string; readonly events: unknown }[];
  /** The files that its manifest leads to. */
  readonly files: readonly ConfigFile[];
}

/** The Agent Plugins format has its manifest at the top, and fixed names for the rest. */
const isPortable = ({ values }: ConfigFile) => asString(values.$schema)?.startsWith('https://agent-plugins.org/');

export function manifestIn(host: Host, root: string): ConfigFile | undefined {
  const top = readCodexFile(host, join(root, 'plugin.json'), 'json');
  if (isPortable(top)) return top;
  const path = MANIFESTS.map((name) => join(root, name)).find((one) => host.stat(one)?.kind === 'file');
  return path === undefined ? undefined : readCodexFile(host, path, 'json');
}

/** What goes before the names of the skills below `root`. */
export const namespaceOf = (root: string, { values }: ConfigFile): string =>
  asString(values.name)?.trim() || basename(root);

/** Codex ignores a path that does not start with ./, or that leaves the plugin. */
function pathsIn(root: string, value: unknown, fallback: string): string[] {
  const paths = asStrings([value].flat()).filter((path) => /^\.\/./.test(path) && !path.split('/').includes('..'));
  return (paths.length ? paths : [fallback]).map((path) => resolve(root, path));
}

export function readPlugin(host: Host, id: string, root: string, manifest: ConfigFile, settings: Table): Plugin {
  const { skills, mcpServers, hooks } = manifest.values;
  const read = (path: string) => readCodexFile(host, path, 'json');
  const [serverFile] = isTable(mcpServers)
    ? []
    : pathsIn(root, mcpServers, isPortable(manifest) ? 'mcp.json' : '.mcp.json').map(read);
  const inlineHooks = [hooks].flat().filter(isTable);
  const hookFiles = inlineHooks.length
    ? []
    : pathsIn(root, hooks, 'hooks/hooks.json').map((path) => readHooksFile(host, path));
  return {
    id,
    name: basename(dirname(root)),
    root,
    manifest,
    settings,
    skillRoots: unique([...pathsIn(root, skills, 'skills'), join(root, COMMAND_SKILLS)]).sort(compareText),
    servers: {
      path: (serverFile ?? manifest).path,
      entries: asTable(serverFile ? (serverFile.values.mcpServers ?? serverFile.values) : mcpServers),
    },
    hooks: [
      ...hookFiles.map(({ path, values }) => ({
        path,
        key: `${id}:${path.slice(root.length + 1)}`,
        events: values.hooks,
      })),
      ...inlineHooks.map((one, index) => ({
        path: manifest.path,
        key: `${id}:plugin.json#hooks[${index}]`,
        events: one.hooks,
      })),
    ],
    files: [...(serverFile ? [serverFile] : []), ...hookFiles],
  };
}
