// People set one server up in several harnesses. A switch in any of them counts for all.
import type { Diagnostic, McpServer } from '@bindery/schema';
import { isInside, withTilde } from '../files/paths';
import { hashOf } from '../files/values';
import type { Harness } from '../harnesses/harness';
import type { Host } from '../host';
import { type ConfiguredServer, type ConfiguredServers, isSwitchedOff, type ToolFilter } from './server';
import { combineFilters } from './tool-filter';

export interface WantedServer {
  readonly name: string;
  readonly definition: McpServer | undefined;
  /** It belongs to the project, and so a personal server of its name may be another one. */
  readonly isProjects: boolean;
}

type Launch = Pick<McpServer, 'command' | 'env' | 'cwd' | 'url' | 'headers'> & { readonly args?: readonly string[] };

const launchHash = ({ command, args = [], env = {}, cwd, url, headers = {} }: Launch): string =>
  hashOf({ command, args, env, cwd, url, headers });

/** Equal for two servers that start the same thing. A program such as `node` says too little alone, so then the name counts. */
export const identityOf = (name: string, server: Launch): string =>
  launchHash(server) + (server.url || server.args?.length ? '' : name);

/** Every harness's servers in one folder, each read once and only when needed. */
export class ServerCopies {
  private readonly read = new Map<Harness, ConfiguredServers>();

  constructor(
    private readonly host: Host,
    private readonly place: { readonly root: string; readonly cwd: string },
    private readonly harnesses: readonly Harness[],
  ) {}

  of(harness: Harness): ConfiguredServers {
    const servers = this.read.get(harness) ?? harness.servers(this.host, this.place.cwd);
    this.read.set(harness, servers);
    return servers;
  }

  /** What is wrong with any harness's settings. */
  get diagnostics(): Diagnostic[] {
    return this.harnesses.flatMap((harness) => this.of(harness).diagnostics);
  }

  isProjects({ path, isLocal = false }: ConfiguredServer): boolean {
    return isLocal || (isInside(path, this.place.root) && !isInside(this.host.home, this.place.root));
  }

  /** The entries of `harness` that stand for the wanted server, by its name or by its definition. */
  in(harness: Harness, { name, definition, isProjects }: WantedServer): ConfiguredServer[] {
    const identity = definition && identityOf(name, definition);
    const { servers } = this.of(harness);
    const isAlike = (server: ConfiguredServer) => identityOf(server.name, server.definition) === identity;
    const namesakes = servers.filter(
      (server) => server.name === name && (!isProjects || this.isProjects(server) || isAlike(server)),
    );
    return (namesakes.length ? namesakes : servers.filter(isAlike)).filter(({ status }) => status !== 'shadowed');
  }

  /** Where the user switched it off, as a phrase. */
  switchOf(wanted: WantedServer): string | undefined {
    for (const harness of this.harnesses) {
      const off = this.in(harness, wanted).find(isSwitchedOff);
      if (off) return `${harness.name} (${withTilde(off.path, this.host.home)}: ${off.reason.message})`;
      const byName = this.namesIn(harness, wanted).find((name) => this.of(harness).switchOf?.(name));
      if (byName) return `${harness.name} (${this.of(harness).switchOf?.(byName)})`;
    }
    return undefined;
  }

  /** What is left of its tools, once every harness's filters are applied. */
  filterOf(wanted: WantedServer): ReturnType<typeof combineFilters> {
    const filters = this.harnesses.flatMap((harness): ToolFilter[] => [
      ...this.in(harness, wanted).map(({ definition }) => definition),
      ...this.namesIn(harness, wanted).flatMap((name) => this.of(harness).filterOf?.(name) ?? []),
    ]);
    return combineFilters(wanted.definition ?? {}, ...filters);
  }

  /** A harness's rules about a name are about another server, if it has another of that name. */
  private namesIn(harness: Harness, wanted: WantedServer): string[] {
    const names = this.in(harness, wanted).map(({ name }) => name);
    const isTaken = this.of(harness).servers.some(({ name }) => name === wanted.name);
    return names.length || isTaken ? names : [wanted.name];
  }
}
