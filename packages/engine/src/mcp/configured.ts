import type { ConfigFile } from '../files/config';
import { asString, asStrings, asStringTable, asTable } from '../files/values';
import { reason } from '../native/found';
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

/** `found` with its names reserved, and with what is wrong with the files that it comes from. */
export const configuredIn = (files: readonly ConfigFile[], found: readonly ConfiguredServer[]): ConfiguredServers => ({
  servers: found,
  reservedNames: found.map(({ name }) => name),
  diagnostics: files.flatMap(({ diagnostics }) => diagnostics),
});

type Verdict = Pick<ConfiguredServer, 'status' | 'reason'>;

/** The servers under `key` in `files`, strongest first. */
export function serversIn(
  files: readonly ConfigFile[],
  key: string,
  ignored: (file: ConfigFile) => string | undefined = () => undefined,
): ConfiguredServers {
  const servers: ConfiguredServer[] = [];
  const verdictOn = (name: string, skipped: string | undefined): Verdict => {
    if (skipped) return { status: 'ignored', reason: reason('ignored', skipped) };
    return servers.some((server) => server.name === name && server.status === 'loaded')
      ? { status: 'shadowed', reason: reason('shadowed', 'shadowed by another of that name') }
      : { status: 'loaded', reason: reason('loaded', 'configured') };
  };
  for (const file of files)
    for (const [name, entry] of Object.entries(asTable(file.values[key]))) {
      const skipped = asTable(entry).enabled === false ? 'disabled' : ignored(file);
      servers.push({ name, path: file.path, ...commonEntry(entry), ...verdictOn(name, skipped) });
    }
  return configuredIn(files, servers);
}
