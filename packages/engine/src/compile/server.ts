import { diagnostic, type McpServer } from '@bindery/schema';
import { commandMissing, variableUnset } from '../checks/finding';
import { findProgram, withTilde } from '../files/paths';
import { dig, unique } from '../files/values';
import { expandVariables, soleVariable, unsetVariables, variablesIn } from '../files/variables';
import { type DeclaredServer, locateServer, variablesFor } from '../mcp/locate';
import { mapTexts, textsOf } from '../mcp/references';
import type { ServerDefinition } from '../mcp/server';
import { mayExposeSecret } from '../secrets/in-server';
import { isSecretName } from '../secrets/shapes';
import { type CompileContext, type CompiledItem, type Omission, omit, omitUnreadable } from './contribution';

const KEEP_NATIVE = "Pass the value in env or headers, or keep this server in the harness's own configuration.";

export function cannotProject({ report, harness }: CompileContext, item: string, why: string, fix: string): Omission {
  report.add(
    diagnostic('not-projected', { item, message: `${item} cannot be given to ${harness.name}: ${why}.`, fix }),
  );
  return omit('not-projected', why);
}

/** A command line shows in `ps`, and an address in Bindery's records. */
function omitIfExposed(context: CompileContext, key: string, declared: DeclaredServer): Omission | undefined {
  const { host, harness } = context;
  const { command, args, cwd, url } = declared.definition;
  const visible = { command, args, cwd, url };
  const names = textsOf(visible)
    .flatMap(variablesIn)
    .map(({ name }) => name);
  if (names.length && harness.keepsReferences)
    return cannotProject(context, key, 'it takes a variable in its command line or URL', KEEP_NATIVE);
  const filled = mapTexts(visible, (text) => expandVariables(text, variablesFor(host.env, declared)));
  // What stands in the catalog was screened when it was written.
  const isUnscreened = declared.path !== undefined || names.length > 0;
  return names.some(isSecretName) || (isUnscreened && mayExposeSecret(filled, (text) => host.findSecrets(text)))
    ? cannotProject(
        context,
        key,
        'its command line or URL may hold a secret, which would be exposed there',
        KEEP_NATIVE,
      )
    : undefined;
}

/** A server may do without a whole variable or header. Half a path or token is another value, and may do harm. */
function omitIfUnset({ host, report, harness }: CompileContext, key: string, declared: DeclaredServer) {
  const { env, headers, ...visible } = declared.definition;
  const unsetIn = (texts: readonly string[]) =>
    unique(texts.flatMap((text) => unsetVariables(text, variablesFor(host.env, declared))));
  report.add(...unsetIn(textsOf(declared.definition)).flatMap((name) => variableUnset(key, name).diagnostic ?? []));
  const needed = unsetIn([...textsOf(visible), ...textsOf({ env, headers }).filter((text) => !soleVariable(text))]);
  return needed.length && !harness.keepsReferences
    ? omit('env-unset', `${needed.join(' and ')} is not set`)
    : undefined;
}

function omitIfUnsupported(context: CompileContext, key: string, server: ServerDefinition): Omission | undefined {
  const { harness, host, cwd } = context;
  const addItThere = `Add the server to ${harness.name}'s own configuration, or exclude it in the Profile.`;
  const obstacle = harness.transports.length
    ? harness.refuseServers?.(context)
    : 'it takes no MCP server for one launch';
  if (obstacle) return cannotProject(context, key, obstacle, addItThere);
  if (!harness.transports.includes(server.transport))
    return cannotProject(
      context,
      key,
      `it does not speak MCP over ${server.transport}`,
      "Use the server's streamable HTTP address.",
    );
  const refusal = (server.includeTools ?? server.excludeTools) && harness.refuseFilter?.(server, host, cwd);
  return refusal
    ? cannotProject(context, key, `some of its tools are switched off, and ${refusal}`, addItThere)
    : undefined;
}

function omitIfMissing(context: CompileContext, key: string, server: ServerDefinition): Omission | undefined {
  const { host, report } = context;
  if (server.transport !== 'stdio') return undefined;
  const missing = [server.command, server.cwd].find((path) => path?.startsWith('/') && !host.stat(path));
  if (missing) return omitUnreadable(context, key, missing, { problem: 'missing', detail: 'does not exist' });
  if (findProgram(host, server.command)) return undefined;
  const { evidence, diagnostic: raised } = commandMissing(key, withTilde(server.command, host.home));
  if (raised) report.add(raised);
  return omit('command-missing', evidence.slice(0, -1));
}

function fatesOf(definition: McpServer, server: ServerDefinition, lost: readonly string[]) {
  const given = Object.entries(definition).filter(
    ([, value]) => value !== undefined && (typeof value !== 'object' || Object.keys(value).length),
  );
  const fateOf = (field: string, value: unknown) =>
    value === dig(server, field) && !/Tools$|Seconds$/.test(field) ? 'kept' : 'converted';
  return Object.fromEntries([
    ...given.map(([field, value]) => [field, fateOf(field, value)] as const),
    ...lost.map((field) => [field, 'lost'] as const),
  ]);
}

/** A server for the harness to start, unless something stands in the way. `lostFields` have no place in `declared`. */
export function compileServer(
  context: CompileContext,
  key: string,
  declared: DeclaredServer,
  lostFields: readonly string[] = [],
): CompiledItem {
  const { host, report, harness } = context;
  const server = locateServer(host, context, declared);
  const refusal =
    omitIfUnsupported(context, key, server) ??
    omitIfExposed(context, key, declared) ??
    omitIfUnset(context, key, declared) ??
    omitIfMissing(context, key, server);
  if (refusal) return refusal;

  const lost = [...lostFields, ...(harness.lostTimeouts ?? []).filter((field) => server[field])];
  if (lost.length)
    report.add(
      diagnostic('setting-lost', {
        item: key,
        message: `${key} reaches ${harness.name} without its ${lost.join(', ')}.`,
        fix: `If it needs that, add the server to ${harness.name}'s own configuration.`,
      }),
    );
  const remarks = [
    declared.path && `translated from ${withTilde(declared.path, host.home)}`,
    lost.length && `losing ${lost.join(', ')}`,
  ];
  return {
    inclusion: 'always',
    server,
    path: declared.path,
    remark: remarks.filter(Boolean).join(', ') || undefined,
    fields: fatesOf(declared.definition, server, lost),
  };
}
