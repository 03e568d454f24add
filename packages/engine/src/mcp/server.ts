import { type Diagnostic, type McpServer, type Reason, splitKey } from '@bindery/schema';
import { hashedName, safeName, shortId } from '../files/safe-name';
import { mapValues } from '../files/values';

type Templates = Readonly<Record<string, string>>;

interface Common {
  /** Read from another harness's configuration, where any value may be a secret. */
  readonly borrowed: boolean;
}

export interface LocalServer extends Common {
  readonly transport: 'stdio';
  readonly command: string;
  readonly args: readonly string[];
  readonly env: Templates;
  readonly cwd: string | undefined;
}

export interface RemoteServer extends Common {
  readonly transport: 'http' | 'sse';
  readonly url: string;
  readonly headers: Templates;
}

export type ServerDefinition = LocalServer | RemoteServer;

export interface NamedServer {
  readonly key: string;
  readonly name: string;
  readonly definition: ServerDefinition;
  readonly autoApprove: boolean;
}

/** A server in a harness's own configuration. */
export interface ConfiguredServer {
  readonly name: string;
  readonly path: string;
  readonly status: 'loaded' | 'shadowed' | 'ignored';
  readonly reason: Reason;
  readonly definition: McpServer;
  /** What else its entry sets, such as a timeout, which no translation carries. */
  readonly otherFields: readonly string[];
}

export interface ConfiguredServers {
  readonly servers: readonly ConfiguredServer[];
  /** A projected server under one of these names would merge with, replace or be disabled by the user's entry. */
  readonly reservedNames: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

// Harnesses build tool names from server names, and fold punctuation and case as they do.
const folded = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, '_');

export function nameServers(
  servers: readonly Omit<NamedServer, 'name'>[],
  reservedNames: readonly string[],
): NamedServer[] {
  const taken = new Set(reservedNames.map(folded));
  const ids = servers.map(({ key }) => splitKey(key).id);
  return servers.map((server) => {
    const { id } = splitKey(server.key);
    const plain = safeName(shortId(id, ids));
    let name = taken.has(folded(plain)) ? hashedName(id) : plain;
    while (taken.has(folded(name))) name = hashedName(name);
    taken.add(folded(name));
    return { ...server, name };
  });
}

/** A borrowed definition with each argument, variable and header value replaced. Any other stays as it is. */
export function withoutValues(
  server: ServerDefinition,
  replace: (value: string) => string = () => '',
): ServerDefinition {
  if (!server.borrowed) return server;
  return server.transport === 'stdio'
    ? {
        ...server,
        args: server.args.map((value) => replace(value)),
        env: mapValues(server.env, (value) => replace(value)),
      }
    : { ...server, headers: mapValues(server.headers, (value) => replace(value)) };
}

export const activeServer = ({ servers }: ConfiguredServers, name: string): ConfiguredServer | undefined =>
  servers.find((server) => server.name === name && server.status === 'loaded');
