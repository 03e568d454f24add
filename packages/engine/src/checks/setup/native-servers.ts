import { type Diagnostic, diagnostic } from '@bindery/schema';
import { findProgram, withTilde } from '../../files/paths';
import { unique } from '../../files/values';
import { unsetVariables, variablesIn } from '../../files/variables';
import { locateServer, variablesFor } from '../../mcp/locate';
import { textsOf } from '../../mcp/references';
import type { ConfiguredServer } from '../../mcp/server';
import { lineOfKeys, placeOf, type SetupContext, textOf } from './context';

const SET_FOR_PLUGINS = /PLUGIN_(ROOT|DATA)$|^(CLAUDE_PROJECT_DIR|extensionPath|workspacePath|pathSeparator)$/;
/** What stands for OpenCode's {file:…}, which is no variable of the user's. */
const FILE_VALUE = /^FILE_\d+_.*_SECRET$/;

function missingVariables({ host }: SetupContext, server: ConfiguredServer): Diagnostic | undefined {
  const { name, path, definition, plugin } = server;
  const env = variablesFor(host.env, server);
  const unset = unique(
    textsOf(definition)
      .flatMap((text) => unsetVariables(text, env))
      // A harness accepts a variable that is set to nothing.
      .filter((variable) => env[variable] === undefined)
      .filter((variable) => !FILE_VALUE.test(variable) && !(plugin && SET_FOR_PLUGINS.test(variable))),
  );
  const [first] = unset;
  if (!first) return undefined;
  const line = lineOfKeys(textOf(host, path), name, first);
  const [verb, pronoun] = unset.length > 1 ? ['are', 'them'] : ['is', 'it'];
  return diagnostic('env-unset', {
    message: `The server ${name} (${placeOf(host, path, line)}) needs ${unset.join(', ')}, which ${verb} not set.`,
    fix: `Export ${pronoun} in the shell that starts the harness, or switch the server off.`,
    location: { path, line },
  });
}

function missingCommand(context: SetupContext, server: ConfiguredServer): Diagnostic | undefined {
  const { host } = context;
  const { name, path, definition, home } = server;
  const hasOwnPath = [definition.env, home?.values, home?.added].some((variables) => variables?.PATH !== undefined);
  if (!definition.command || variablesIn(definition.command).length || hasOwnPath) return undefined;
  const located = locateServer(host, context, server);
  if (located.transport !== 'stdio' || findProgram(host, located.command)) return undefined;
  const line = lineOfKeys(textOf(host, path), name, 'command');
  // What follows a space may be an argument that holds a secret.
  const [program = '', ...rest] = definition.command.trim().split(/\s+/);
  const problem = rest.length
    ? `has spaces in its command, and no program has that name`
    : `needs ${withTilde(program, host.home)}, which is ${program.includes('/') ? 'not executable' : 'not on PATH'}`;
  return diagnostic('command-missing', {
    message: `The server ${name} (${placeOf(host, path, line)}) ${problem}.`,
    fix: rest.length ? 'Move the arguments to args.' : 'Install it, give its full path, or switch the server off.',
    location: { path, line },
  });
}

/** What keeps a server that the harness starts by itself from working. */
export function checkNativeServers(context: SetupContext): Diagnostic[] {
  const { host, harness, cwd, found } = context;
  const started = found.filter(({ kind, status }) => kind === 'mcp' && status === 'loaded');
  return (started.length ? harness.servers(host, cwd).servers : [])
    .filter(
      ({ name, path, status }) => status === 'loaded' && started.some((one) => one.name === name && one.path === path),
    )
    .flatMap((server) => [missingVariables(context, server), missingCommand(context, server)])
    .filter((raised) => raised !== undefined);
}
