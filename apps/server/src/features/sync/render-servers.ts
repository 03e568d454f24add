import { mapValues, type Payload, type Table, unique, variablesIn } from '@bindery/engine';
import type { SyncHostMcpFile } from './hosts';

type Server = Payload['servers'][number];
type Definition = Server['definition'];
type Local = Extract<Definition, { transport: 'stdio' }>;

const valuesOf = (definition: Definition) => (definition.transport === 'stdio' ? definition.env : definition.headers);

const referencesIn = (definition: Definition) => Object.values(valuesOf(definition)).flatMap(variablesIn);

function whyNotSynced(host: string, { variables }: SyncHostMcpFile, definition: Definition): string | undefined {
  if (definition.borrowed) return "its values in another harness's file may be secret. Adopt it first";
  if (definition.includeTools ?? definition.excludeTools)
    return 'some of its tools are switched off, and would come back';
  const expressible = referencesIn(definition).every(({ fallback }) => variables !== 'none' && fallback === undefined);
  return expressible ? undefined : `${host} cannot express its variables`;
}

/**
 * Cline's CLI passes its whole environment on, and expands nothing. Its editor extension passes little on, and expands
 * `${env:NAME}`. Both read one file, so a shell takes each value from whichever of the two has it.
 */
function throughShell(server: Local): Local {
  const entries = Object.entries(server.env);
  const referring = entries.filter(([, value]) => variablesIn(value).length);
  if (!referring.length) return server;
  const quoted = (text: string) =>
    `"${text.replace(/\$\{([A-Za-z_]\w*)\}|[\\"$`]/g, (match, name?: string) => (name ? `\${${name}-$BINDERY_ENV_${name}}` : `\\${match}`))}"`;
  const exports = referring.map(([name, value]) => quoted(`${name}=${value}`)).join(' ');
  const copies = unique(referencesIn(server).map(({ name }) => name)).map(
    (name) => [`BINDERY_ENV_${name}`, `\${${name}}`] as const,
  );
  return {
    ...server,
    command: '/bin/sh',
    args: ['-c', `export ${exports}; exec "$@"`, 'sh', server.command, ...server.args],
    env: Object.fromEntries([...entries.filter((entry) => !referring.includes(entry)), ...copies]),
  };
}

function entryFor(file: SyncHostMcpFile, given: Definition): Table {
  const definition = given.transport === 'stdio' && file.variables === 'editor-only' ? throughShell(given) : given;
  const values = valuesOf(definition);
  const referring = Object.keys(values).length
    ? mapValues(values, (value) => value.replace(/\$\{(\w+)\}/g, '${env:$1}'))
    : undefined;
  const fields =
    definition.transport === 'stdio'
      ? { command: definition.command, args: definition.args, env: referring, cwd: definition.cwd }
      : { [file.urlField ?? 'url']: definition.url, headers: referring };
  const entry = { ...file.transportFields?.[definition.transport], ...fields };
  return Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== undefined));
}

function remarksOn(host: string, file: SyncHostMcpFile, { key, definition }: Server): string[] {
  if (definition.transport === 'stdio') return definition.cwd ? [`${key} has a cwd, which ${host} may ignore.`] : [];
  return file.variables === 'editor-only' && referencesIn(definition).length
    ? [`${key} has a variable in a header, which ${host} fills in only in the editor. Its CLI sends it as written.`]
    : [];
}

/** The entries for a host's MCP file, by name. `obstacle` gives a reason on this machine to leave one out. */
export function renderMcpServersForSyncHost(
  host: string,
  file: SyncHostMcpFile | undefined,
  servers: readonly Server[],
  obstacle: (name: string, entry: Table) => string | undefined,
): { servers: Table; notes: string[] } {
  if (!file) return { servers: {}, notes: servers.map(({ key }) => `${key} is not synced: ${host} has no MCP file.`) };
  const entries = new Map<string, Table>();
  const notes: string[] = [];
  for (const server of servers) {
    const entry = entryFor(file, server.definition);
    const cause = whyNotSynced(host, file, server.definition) ?? obstacle(server.name, entry);
    if (!cause) entries.set(server.name, entry);
    if (!cause && (server.definition.startupTimeoutSeconds ?? server.definition.toolTimeoutSeconds))
      notes.push(`${server.key} is synced without its timeouts.`);
    notes.push(...(cause ? [`${server.key} is not synced: ${cause}.`] : remarksOn(host, file, server)));
  }
  if (entries.size && file.note) notes.push(file.note);
  return { servers: Object.fromEntries(entries), notes };
}
