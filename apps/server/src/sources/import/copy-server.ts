import { type ConfiguredServer, type Host, textsOf, variablesIn, withTilde } from '@bindery/engine';
import type { McpServer } from '@bindery/schema';
import { join } from 'node:path';
import type { ImportContext, ImportProposal } from './proposal';
import { withSecretsAsReferences } from './secret-references';

/** A server as a catalog or a bundle can hold it, timeouts and tool filters included, or why it cannot be copied. */
export function portableCopyOfMcpServer(
  host: Host,
  name: string,
  { definition, home }: Pick<ConfiguredServer, 'definition' | 'home'>,
): ReturnType<typeof withSecretsAsReferences> {
  const references = textsOf(definition).flatMap(variablesIn);
  if (references.some((variable) => home?.values?.[variable.name] !== undefined))
    return { refusal: 'it has a value that only its own harness can fill in' };
  const copy = withSecretsAsReferences(host, name, definition);
  const { startupTimeoutSeconds, toolTimeoutSeconds, includeTools, excludeTools } = definition;
  const settings = { startupTimeoutSeconds, toolTimeoutSeconds, includeTools, excludeTools };
  return 'mcp' in copy ? { ...copy, mcp: { ...copy.mcp, ...settings } } : copy;
}

/** A relative command or folder of a project's server starts where it is declared, which is `folder` in the project. */
export function withProjectRelativePaths(server: McpServer, folder = ''): McpServer {
  const isRelative = (path: string) => !/^[/~$]/.test(path);
  const { command } = server;
  const cwd = server.cwd && isRelative(server.cwd) ? `project:${join(folder, server.cwd)}` : server.cwd;
  const base = cwd ?? `project:${folder}`;
  const isPath = command?.includes('/') && isRelative(command);
  return { ...server, cwd, command: isPath ? base.replace(/[^:]*$/, (path) => join(path, command ?? '')) : command };
}

/**
 * A key for finding copies of a server: its name and its folder in the project. `folder` is undefined for a user-level
 * server.
 */
export const mcpServerIdentityKey = (name: string, folder: string | undefined): string =>
  `server ${folder ?? '~'} ${name}`;

/** A server that no harness has, and so can only be copied. */
export function proposeMcpServerCopy(
  { host, problems }: ImportContext,
  { name, path, ...server }: Pick<ConfiguredServer, 'name' | 'path' | 'definition' | 'home'>,
): (ImportProposal & { list: 'tools' })[] {
  const copy = portableCopyOfMcpServer(host, name, server);
  const source = withTilde(path, host.home);
  if ('mcp' in copy) return [{ list: 'tools', entry: { id: name, mcp: copy.mcp }, source, note: copy.note }];
  problems.push(`${name} in ${source} is left out: ${copy.refusal}. Pass that value in env or headers.`);
  return [];
}
