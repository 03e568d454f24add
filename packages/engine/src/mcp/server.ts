import { type Diagnostic, type McpServer, type Reason, splitKey } from '@bindery/schema';
import { hashedName, safeName, shortId } from '../files/safe-name';
import { mapValues } from '../files/values';

type Templates = Readonly<Record<string, string>>;

/** What a server gets from its own harness, beside its definition. Any value may be a secret. */
export interface HomeEnvironment {
  /** What its references stand for, where that is not the process's variable of that name. */
  readonly values?: Templates;
  /** Variables that the harness sets for it. */
  readonly added?: Templates;
  /** The variables of the process that reach it. Without this, all do. */
  readonly inherited?: readonly string[];
}

export interface ToolFilter {
  readonly includeTools?: readonly string[];
  /** A name may hold `*`. */
  readonly excludeTools?: readonly string[];
}

interface Common extends ToolFilter, Pick<McpServer, 'startupTimeoutSeconds' | 'toolTimeoutSeconds'> {
  /** Read from another harness's configuration, where any value may be a secret. */
  readonly borrowed: boolean;
  readonly home?: HomeEnvironment;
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
  readonly required?: boolean;
}

/** A server in a harness's own configuration. */
export interface ConfiguredServer {
  readonly name: string;
  readonly path: string;
  readonly status: 'loaded' | 'shadowed' | 'ignored';
  readonly reason: Reason;
  readonly definition: McpServer;
  /** What else its entry sets, such as OAuth settings, which no translation carries. */
  readonly otherFields: readonly string[];
  readonly home?: HomeEnvironment;
  /** The plugin that brings it. */
  readonly plugin?: string;
  /** It is set up for this project alone, though not in one of its files. */
  readonly isLocal?: boolean;
  /** Where a relative `cwd` starts, if not in the working folder. */
  readonly base?: string;
  /** Why no other harness can start it. */
  readonly obstacle?: string;
}

export interface ConfiguredServers {
  readonly servers: readonly ConfiguredServer[];
  /** A projected server under one of these names would merge with, replace or be disabled by the user's entry. */
  readonly reservedNames: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
  /** Of those, the names that a translation of the same server should take, since the harness then starts only one. */
  readonly replaceableNames?: readonly string[];
  /** The setting that switches off any server of this name, whether or not the harness has one. */
  readonly switchOf?: (name: string) => string | undefined;
  /** What its permission rules leave of the tools of any server of this name. */
  readonly filterOf?: (name: string) => ToolFilter;
}

// Harnesses build tool names from server names, and fold punctuation and case as they do.
const folded = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, '_');

/** A server keeps the `name` that it has in its own harness, if that is free and every harness accepts it. */
export function nameServers(
  servers: readonly (Omit<NamedServer, 'name'> & { name?: string })[],
  { reservedNames, replaceableNames = [] }: ConfiguredServers,
): NamedServer[] {
  const isReplaced = (name: string) => replaceableNames.includes(name) && servers.some((one) => one.name === name);
  const taken = new Set(reservedNames.filter((name) => !isReplaced(name)).map(folded));
  const ids = servers.map(({ key }) => splitKey(key).id);
  return servers.map((server) => {
    const { id } = splitKey(server.key);
    const plain = server.name?.match(/^[a-z\d][\w-]{0,39}$/i)?.[0] ?? safeName(shortId(id, ids));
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
        home: undefined,
        args: server.args.map((value) => replace(value)),
        env: mapValues(server.env, (value) => replace(value)),
      }
    : { ...server, home: undefined, headers: mapValues(server.headers, (value) => replace(value)) };
}

export const activeServer = ({ servers }: ConfiguredServers, name: string): ConfiguredServer | undefined =>
  servers.find((server) => server.name === name && server.status === 'loaded');

export const isSwitchedOff = ({ status, reason }: Pick<ConfiguredServer, 'reason'> & { status: string }): boolean =>
  status === 'ignored' && reason.code === 'disabled';
