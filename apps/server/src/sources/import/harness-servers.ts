import {
  type ConfiguredServer,
  type Harness,
  isInside,
  ServerCopies,
  serverIdentity,
  withTilde,
} from '@bindery/engine';
import { relative } from 'node:path';
import { portableCopyOfMcpServer, mcpServerIdentityKey, withProjectRelativePaths } from './copy-server';
import type { ImportContext, Importer, ImportProposal } from './proposal';

interface FoundServer {
  readonly harness: Harness;
  readonly server: ConfiguredServer;
  readonly identity: string;
  /** From the project's root. Undefined for one of the user's. */
  readonly folder?: string;
}

function propose(context: ImportContext, { harness, server, identity, folder }: FoundServer): ImportProposal {
  const { name, path } = server;
  const forProject = folder !== undefined;
  const copy = context.shouldAdopt(name) ? portableCopyOfMcpServer(context.host, name, server) : undefined;
  const mcp = copy && 'mcp' in copy ? copy.mcp : undefined;
  const form = mcp
    ? { mcp: forProject ? withProjectRelativePaths(mcp, folder) : mcp, unlessLoaded: true }
    : { native: { harness: harness.id, name } };
  return {
    list: 'tools',
    entry: {
      id: name,
      ...form,
      global: forProject ? undefined : true,
      within: folder ? `project:${folder}` : undefined,
    },
    source: withTilde(path, context.host.home),
    forProject,
    note: copy && ('mcp' in copy ? copy.note : `It stays a reference: ${copy.refusal}.`),
    sameAs: [mcpServerIdentityKey(name, folder), `launch ${folder} ${identity}`],
  };
}

/** The servers that are on in every harness that has them. A plugin's and an administrator's are not the user's to pass on. */
function serversAt({ host, harnesses }: ImportContext, root: string, cwd: string, folder?: string): FoundServer[] {
  const copies = new ServerCopies(host, { root, cwd }, harnesses);
  const isProjects = folder !== undefined;
  return harnesses.flatMap((harness) =>
    copies.of(harness).servers.flatMap((server) => {
      const wanted = { ...server, isProjects };
      const isWanted =
        server.status === 'loaded' &&
        !server.plugin &&
        (folder ? isInside(server.path, cwd) : copies.isProjects(server) === isProjects) &&
        !/^\/(etc|Library)\//.test(server.path) &&
        !copies.switchOf(wanted);
      if (!isWanted) return [];
      // A copy has to carry the filters that a reference finds at each launch.
      const definition = { ...server.definition, ...copies.filterOf(wanted) };
      return { harness, server: { ...server, definition }, identity: serverIdentity(server.name, definition), folder };
    }),
  );
}

export const proposeFromHarnessServers: Importer = (context) => {
  const { root = '/', folders } = context;
  // No harness finds a project's servers in the file system's root.
  const users = serversAt(context, '/', '/');
  const projects: FoundServer[] = [];
  for (const cwd of folders) {
    const wider = [...users, ...projects.filter(({ folder }) => !folder)];
    // A reference to a wider server finds a nearer one of that name, in the same harness, by itself.
    const isCovered = ({ harness, server, identity }: FoundServer) =>
      wider.find((one) => one.server.name === server.name)?.harness === harness ||
      wider.some((one) => one.identity === identity);
    projects.push(...serversAt(context, root, cwd, relative(root, cwd)).filter((found) => !isCovered(found)));
  }
  return [...projects, ...users].map((found) => propose(context, found));
};
