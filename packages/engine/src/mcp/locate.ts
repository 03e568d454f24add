import type { McpServer } from '@bindery/schema';
import { resolve } from 'node:path';
import { layeredEnv } from '../files/layered-env';
import { expandCommand, expandPath } from '../files/paths';
import { mapValues } from '../files/values';
import { expandVariables, soleVariable, unsetVariables } from '../files/variables';
import type { Env, Host } from '../host';
import type { ConfiguredServer, HomeEnvironment, ServerDefinition } from './server';

/** A definition from the catalog, or with `path` one from a harness's configuration. */
export type DeclaredServer = Pick<ConfiguredServer, 'definition' | 'home' | 'base'> & { readonly path?: string };

/** What a server's references are filled in from. */
export const variablesFor = (env: Env, { home }: { readonly home?: HomeEnvironment }): Env =>
  layeredEnv(env, home?.values);

/** Makes a server's command, folder and address definite. Its arguments, variables and headers keep their references. */
export function locateServer(
  host: Host,
  place: { readonly root: string; readonly cwd: string },
  declared: DeclaredServer,
): ServerDefinition {
  const { command, args = [], env = {}, cwd, url = '', headers = {}, transport, ...settings } = declared.definition;
  const variables = variablesFor(host.env, declared);
  const expand = (text: string) => expandVariables(text, variables);
  const borrowed = declared.path !== undefined;
  const common = { ...settings, borrowed, home: declared.home };
  if (!command) return { ...common, transport: transport === 'sse' ? 'sse' : 'http', url: expand(url), headers };

  // A harness starts its own servers from the working folder.
  const bases = borrowed ? [declared.base ?? place.cwd, place.root] : [place.root];
  const firstThere = (paths: readonly string[]) => paths.find((path) => host.stat(path)) ?? paths[0] ?? '';
  const wanted = cwd && firstThere(bases.map((base) => expandPath(expand(cwd), host.home, base)));
  // Claude Code ignores a server's cwd, so there a script may be named from the working folder all the same.
  const isOnlyHere = (arg: string) =>
    arg.includes('.') && host.stat(resolve(place.cwd, arg)) && !host.stat(resolve(wanted ?? place.cwd, arg));
  const folder = declared.base && args.some(isOnlyHere) ? undefined : wanted;
  const programs = (borrowed ? [folder ?? place.cwd, place.cwd] : bases).map((base) =>
    expandCommand(expand(command), host.home, base),
  );
  return {
    ...common,
    transport: 'stdio',
    command: programs[0]?.startsWith('/') ? firstThere(programs) : expand(command),
    args,
    env,
    cwd: folder,
  };
}

/** Leaves out a borrowed server's variables and headers that are unset. An empty value would hide the server's default. */
export function withoutUnset(server: ServerDefinition, env: Env): ServerDefinition {
  const isSet = (value: string) => !soleVariable(value) || !unsetVariables(value, variablesFor(env, server)).length;
  const kept = (values: Readonly<Record<string, string>>) =>
    Object.fromEntries(Object.entries(values).filter(([, value]) => isSet(value)));
  if (!server.borrowed) return server;
  return server.transport === 'stdio'
    ? { ...server, env: kept(server.env) }
    : { ...server, headers: kept(server.headers) };
}

/** A server with its references filled in and its whole environment, for Bindery itself to start. */
export function withValues(given: ServerDefinition, env: Env): McpServer {
  const server = withoutUnset(given, env);
  const expand = (text: string) => expandVariables(text, variablesFor(env, server));
  const { transport, startupTimeoutSeconds, home } = server;
  if (server.transport !== 'stdio')
    return { transport, startupTimeoutSeconds, url: server.url, headers: mapValues(server.headers, expand) };
  const inherited = (home?.inherited ?? Object.keys(env)).flatMap((name) =>
    env[name] === undefined ? [] : [[name, env[name]] as const],
  );
  return {
    startupTimeoutSeconds,
    command: server.command,
    args: server.args.map(expand),
    cwd: server.cwd,
    env: { ...Object.fromEntries(inherited), ...home?.added, ...mapValues(server.env, expand) },
  };
}
