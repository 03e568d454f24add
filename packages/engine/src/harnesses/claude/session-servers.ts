// The servers of a session: those that the user configured, those of plugins, and those in agents' front matter.
import { matchesWildcard } from '../../files/glob';
import { asList, asTable, isTable } from '../../files/values';
import { disabledBy } from '../../mcp/configured';
import { reason, type SessionServer, type SessionServers } from '../../native/collector';
import { type Agent, whyNotStarted } from './agents';
import { isLockedToPlugins, listAgainst, readManagedServers } from './managed';
import type { Plugin } from './plugin-manifest';
import { withPluginServers } from './plugin-servers';
import { toolPrefix } from './restrict';
import { readEntry, servers } from './servers';
import type { Setup } from './setup';

const WITHOUT_TOOLS = reason(
  'tools-denied',
  'a deny rule removes its tools, but it starts and its instructions are sent',
);

/** A plain name in `mcpServers` refers to a server that is defined elsewhere, and so adds none. */
function serversOfAgent(setup: Setup, agent: Agent, isMain: boolean): SessionServer[] {
  const { host, cwd, settings } = setup;
  const inline = asList(agent.fields.mcpServers)
    .filter(isTable)
    .flatMap(Object.entries<unknown>);
  return [...new Map(inline)].map(([name, value]) => {
    const entry = readEntry(asTable(value), settings.values, cwd);
    const list = listAgainst(settings.values, name, entry.definition);
    const isLockedOut = readManagedServers(host).state === 'read' || isLockedToPlugins(settings.managed, 'mcp');
    const verdict: Pick<SessionServer, 'status' | 'reason'> =
      whyNotStarted(setup, agent) ??
      disabledBy(list && `${list} rules it out`) ??
      disabledBy(isLockedOut && 'your administrator allows only their own servers') ??
      (isMain
        ? { status: 'loaded', reason: reason('agent', `the session runs as ${agent.name}, which brings it`) }
        : { status: 'lazy', reason: reason('subagent', `starts with the subagent ${agent.name}, for it alone`) });
    return { name, path: agent.path, plugin: agent.plugin?.name, ...entry, ...verdict };
  });
}

export function sessionServers(
  setup: Setup,
  plugins: readonly Plugin[],
  agents: readonly Agent[],
  main: Agent | undefined,
): SessionServers {
  const { findings, cwd, denied } = setup;
  const configured = withPluginServers(setup, plugins, servers(findings.host, cwd, { withDenied: true }));
  const ofAgents = agents.flatMap((agent) => serversOfAgent(setup, agent, agent === main));
  const isLoaded = ({ status }: SessionServer) => status === 'loaded';
  const unlessReplaced = (server: SessionServer): SessionServer => {
    const winner = ofAgents.find((other) => isLoaded(other) && other.name === server.name);
    return winner && isLoaded(server) ? { ...server, ...findings.shadowedBy(winner.path) } : server;
  };
  const isDenied = ({ name }: SessionServer) =>
    denied.some(
      (rule) => rule.startsWith('mcp__') && matchesWildcard(toolPrefix(name), rule.replace(/(?<!^mcp)__\*$/, '')),
    );
  return {
    diagnostics: configured.diagnostics,
    servers: [...configured.servers.map(unlessReplaced), ...ofAgents].map((server) =>
      isLoaded(server) && isDenied(server) ? { ...server, reason: WITHOUT_TOOLS } : server,
    ),
  };
}
