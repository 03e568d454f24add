import { diagnostic, type McpServer, type Tool } from '@bindery/schema';
import { commandMissing } from '../checks/finding';
import { expandCommand, expandPath, findProgram, withTilde } from '../files/paths';
import { oneLine } from '../files/text';
import { dig } from '../files/values';
import { variablesIn } from '../files/variables';
import { activeServer, type ServerDefinition } from '../mcp/server';
import type { CandidateOf } from '../resolve/candidate';
import { findSecretFields } from '../secrets/in-fields';
import { bullet, type CompileContext, type Compiled, type Compiler, omit, omitUnreadable } from './contribution';

const KEEP_NATIVE = "Pass the value in env or headers, or keep this server in the harness's own configuration.";

function cannotProject({ report, harness }: CompileContext, item: string, why: string, fix: string): Compiled {
  report.add(
    diagnostic('not-projected', { item, message: `${item} cannot be given to ${harness.name}: ${why}.`, fix }),
  );
  return omit('not-projected', why);
}

function compileServer(context: CompileContext, key: string, mcp: McpServer, tool: Tool): Compiled {
  const { host, root, report, harness } = context;
  const { command, args = [], env = {}, url = '', headers = {} } = mcp;
  if ([command ?? '', ...args, url].some((value) => variablesIn(value).length))
    return cannotProject(
      context,
      key,
      'it takes a variable in its command line or URL, where the value would be exposed',
      KEEP_NATIVE,
    );

  const borrowed = tool.native !== undefined;
  // A harness starts its own servers from the working folder.
  const base = borrowed ? context.cwd : root;
  const cwd = mcp.cwd && expandPath(mcp.cwd, host.home, base);
  const server: ServerDefinition = command
    ? { transport: 'stdio', command: expandCommand(command, host.home, base), args, env, cwd, borrowed }
    : { transport: mcp.transport === 'sse' ? 'sse' : 'http', url, headers, borrowed };
  if (!harness.transports.length)
    return cannotProject(
      context,
      key,
      'it takes no MCP server for one launch',
      `Add the server to ${harness.name}'s own configuration, or exclude it in the Profile.`,
    );
  if (!harness.transports.includes(server.transport))
    return cannotProject(
      context,
      key,
      `it does not speak MCP over ${server.transport}`,
      "Use the server's streamable HTTP address.",
    );

  const missing =
    server.transport === 'stdio' && [server.command, cwd].find((path) => path?.startsWith('/') && !host.stat(path));
  if (missing) return omitUnreadable(context, key, missing, { problem: 'missing', detail: 'does not exist' });
  if (server.transport === 'stdio' && !findProgram(host, server.command)) {
    const { evidence, diagnostic: raised } = commandMissing(key, withTilde(server.command, host.home));
    if (raised) report.add(raised);
    return omit('command-missing', evidence.slice(0, -1));
  }
  const given = Object.entries(mcp).filter(([, value]) => value !== undefined && Object.keys(value).length);
  const fields = Object.fromEntries(
    given.map(([field, value]) => [field, value === dig(server, field) ? ('kept' as const) : ('converted' as const)]),
  );
  return { inclusion: 'always', server, fields, autoApprove: tool.autoApprove };
}

/** Read from the harness's configuration every time, so a server deleted there never comes back. */
function compileNative(
  context: CompileContext,
  key: string,
  tool: Tool,
  native: NonNullable<Tool['native']>,
): Compiled {
  const { host, cwd } = context;
  const owner = context.harnessById(native.harness);
  const server = owner && activeServer(owner.servers(host, cwd), native.name);
  if (!owner || !server)
    return omit(
      'mcp-not-configured',
      `${owner?.name ?? native.harness} has no active MCP server "${native.name}" here`,
    );

  const { args, url } = server.definition;
  const exposed =
    url?.includes('?') || findSecretFields({ mcp: { args, url } } as Tool, (text) => host.findSecrets(text)).length > 0;
  if (exposed)
    return cannotProject(
      context,
      key,
      `its arguments or URL may hold a secret, so it stays with ${owner.name}`,
      KEEP_NATIVE,
    );
  const compiled = compileServer(context, key, server.definition, tool);
  const remark = `translated from ${withTilde(server.path, host.home)}${server.otherFields.length ? `, losing ${server.otherFields.join(', ')}` : ''}`;
  return compiled.inclusion === 'omitted'
    ? compiled
    : {
        ...compiled,
        remark,
        path: server.path,
        fields: {
          ...compiled.fields,
          ...Object.fromEntries(server.otherFields.map((field) => [field, 'lost' as const])),
        },
      };
}

export const compileTool: Compiler<CandidateOf<'tool'>> = ({ key, value: tool }, _, context) => {
  // The harness's own server of that name is taken to be the same one.
  const name = tool.native?.name ?? (tool.mcp && tool.unlessLoaded ? tool.id : undefined);
  const own = context.native.find((file) => file.kind === 'mcp' && file.status === 'loaded' && file.name === name);
  if (own && name)
    return { inclusion: 'always', ownServer: { name, path: own.path }, path: own.path, autoApprove: tool.autoApprove };
  if (tool.mcp) return compileServer(context, key, tool.mcp, tool);
  if (tool.native) return compileNative(context, key, tool, tool.native);
  const text = bullet([tool.cli, oneLine(tool.description ?? '')].filter(Boolean).join(': '));
  return { inclusion: 'always', passage: { section: 'commands', text } };
};
