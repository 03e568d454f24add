import {
  type Host,
  locateServer,
  type Running,
  type ServerDefinition,
  unsetVariables,
  variablesFor,
} from '@bindery/engine';
import type { Failure } from '@bindery/schema';
import type { App } from '../../app';
import type { LaunchableView } from '../../launch/prepared';
import { listMcpServerTools } from '../list-tools';

/** One of the harness's own servers, as its file declares it. */
export const findNativeServerDefinition = (host: Host, { harness, view }: LaunchableView, { of }: Running) =>
  'key' in of
    ? undefined
    : harness.servers(host, view.project.cwd).servers.find(({ name, path }) => name === of.name && path === of.path);

function definitionOf(host: Host, prepared: LaunchableView, one: Running): ServerDefinition | undefined {
  const declared = findNativeServerDefinition(host, prepared, one);
  return declared
    ? locateServer(host, prepared.view.project, declared)
    : prepared.payload.servers.find(({ key }) => key === one.source)?.definition;
}

/**
 * Most harnesses say nothing of a server that did not start. So a local one that added nothing is started once more, by
 * Bindery. One with a variable that is unset here is left alone, since the harness may have filled that in.
 */
export async function diagnoseServerThatDidNotStart(
  app: Pick<App, 'host' | 'scanner'>,
  prepared: LaunchableView,
  one: Running,
  signal: AbortSignal,
): Promise<Failure | undefined> {
  const server = definitionOf(app.host, prepared, one);
  if (server?.transport !== 'stdio') return undefined;
  const env = variablesFor(app.host.env, server);
  if ([server.command, ...server.args].some((text) => unsetVariables(text, env).length)) return undefined;
  const answer = await listMcpServerTools(app.scanner, server, {
    env: app.host.env,
    cwd: prepared.view.project.cwd,
    signal,
  });
  // A server that did answer may have said something that the harness forgives.
  if (!('cause' in answer) || answer.kind !== 'no-answer') return undefined;
  return {
    code: 'mcp-not-connected',
    message: `${one.source} does not start: ${answer.cause}`,
    fix: 'Mend its command or what it needs, or switch it off.',
  };
}
