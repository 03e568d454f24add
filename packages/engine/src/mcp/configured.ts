import type { ConfigFile } from '../files/config';
import { asString, asStrings, asStringTable, asTable } from '../files/values';
import type { ConfiguredServer, ConfiguredServers } from './server';

/** The fields of a native entry that `understood` does not name, and that a translation therefore loses. */
export const otherFields = (entry: unknown, ...understood: string[]): string[] =>
  Object.keys(asTable(entry)).filter(
    (name) => !['type', 'enabled', 'command', 'args', 'env', 'cwd', 'url', 'headers', ...understood].includes(name),
  );

/** The form that most harnesses share. */
export function commonEntry(entry: unknown): Pick<ConfiguredServer, 'definition' | 'otherFields'> {
  const { type, command, args, env, cwd, url, httpUrl, headers } = asTable(entry);
  const address = asString(httpUrl ?? url);
  return {
    definition: address
      ? { url: address, headers: asStringTable(headers), transport: type === 'sse' ? 'sse' : 'http' }
      : { command: asString(command), args: asStrings(args), env: asStringTable(env), cwd: asString(cwd) },
    otherFields: otherFields(entry, 'httpUrl'),
  };
}

/** The servers under `key` in `files`, strongest first. */
export function serversIn(
  files: readonly ConfigFile[],
  key: string,
  ignored: (file: ConfigFile) => string | undefined = () => undefined,
): ConfiguredServers {
  const servers: ConfiguredServer[] = [];
  for (const file of files)
    for (const [name, entry] of Object.entries(asTable(file.values[key]))) {
      const skipped = asTable(entry).enabled === false ? 'disabled' : ignored(file);
      const status = skipped
        ? 'ignored'
        : servers.some((server) => server.name === name && server.status === 'loaded')
          ? 'shadowed'
          : 'loaded';
      servers.push({
        name,
        path: file.path,
        ...commonEntry(entry),
        status,
        reason: {
          code: status,
          message: skipped ?? (status === 'loaded' ? 'configured' : 'shadowed by another of that name'),
        },
      });
    }
  return {
    servers,
    reservedNames: servers.map(({ name }) => name),
    diagnostics: files.flatMap(({ diagnostics }) => diagnostics),
  };
}
