import { type ConfiguredServer, type Harness, ServerCopies, serverIdentity, withTilde } from '@bindery/engine';
import { anchored, copyServer } from './copy-server';
import type { ImportContext, Importer, Proposal } from './proposal';

function propose(
  context: ImportContext,
  harness: Harness,
  server: ConfiguredServer,
  forProject: boolean,
): Proposal & { list: 'tools' } {
  const { name, path, definition } = server;
  const copy = context.adopts(name) ? copyServer(context.host, name, server) : undefined;
  const mcp = copy && 'mcp' in copy ? copy.mcp : undefined;
  const form = mcp
    ? { mcp: forProject ? anchored(mcp) : mcp, unlessLoaded: true }
    : { native: { harness: harness.id, name } };
  return {
    list: 'tools',
    entry: { id: name, ...form, global: forProject ? undefined : true },
    source: withTilde(path, context.host.home),
    forProject,
    note: copy && ('mcp' in copy ? copy.note : `It stays a reference: ${copy.refusal}.`),
    sameAs: [`server ${forProject} ${name}`, `launch ${forProject} ${serverIdentity(name, definition)}`],
  };
}

/** The servers that are on in every harness that has them. An administrator's are not the user's to pass on. */
function serversAt(context: ImportContext, root: string, forProject: boolean) {
  const copies = new ServerCopies(context.host, { root, cwd: root }, context.harnesses);
  return context.harnesses.flatMap((harness) =>
    copies.of(harness).servers.flatMap((server) => {
      const wanted = { ...server, isProjects: forProject };
      const isWanted =
        server.status === 'loaded' &&
        copies.isProjects(server) === forProject &&
        !/^\/(etc|Library)\//.test(server.path) &&
        !copies.switchOf(wanted);
      // A copy has to carry the filters that a reference finds at each launch.
      return isWanted ? { harness, server, filtered: { ...server.definition, ...copies.filterOf(wanted) } } : [];
    }),
  );
}

const identity = ({ name, definition }: ConfiguredServer) => serverIdentity(name, definition);

export const fromHarnessServers: Importer = (context) => {
  // No harness finds a project's servers in the file system's root.
  const users = serversAt(context, '/', false);
  // A reference to the user's server finds the project's of that name, in the same harness, by itself.
  const projects = (context.root === undefined ? [] : serversAt(context, context.root, true)).filter(
    ({ harness, server }) => {
      const namesake = users.find((one) => one.server.name === server.name);
      return namesake?.harness !== harness && !users.some((one) => identity(one.server) === identity(server));
    },
  );
  return [...projects, ...users].map((one) =>
    propose(context, one.harness, { ...one.server, definition: one.filtered }, projects.includes(one)),
  );
};
