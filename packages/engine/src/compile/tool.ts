import type { Tool } from '@bindery/schema';
import { oneLine } from '../files/text';
import type { WantedServer } from '../mcp/copies';
import { locateServer } from '../mcp/locate';
import { activeServer, type ConfiguredServer } from '../mcp/server';
import type { CandidateOf } from '../resolve/candidate';
import { omitAsSwitchedOff } from './already-loaded';
import { bullet, type CompileContext, type CompiledItem, type Compiler, omit } from './contribution';
import { cannotProject, compileServer } from './server';

/** Read from its harness's configuration every time, so a server deleted there never comes back. */
function sourceOf({ harnessById, servers }: CompileContext, { native }: Tool): ConfiguredServer | undefined {
  const owner = native && harnessById(native.harness);
  return owner && activeServer(servers.of(owner), native.name);
}

/** Undefined for a tool that the user describes in its own right, whatever the harnesses have. */
function wantedBy(context: CompileContext, tool: Tool): WantedServer | undefined {
  if (!tool.native)
    return tool.mcp && tool.unlessLoaded
      ? { name: tool.id, definition: tool.mcp, isProjects: !tool.global }
      : undefined;
  const source = sourceOf(context, tool);
  const isProjects = source !== undefined && context.servers.isProjects(source);
  return { name: tool.native.name, definition: source?.definition, isProjects };
}

/** The launched harness's own server that stands for this tool. */
export function ownCopyOf(context: CompileContext, tool: Tool): ConfiguredServer | undefined {
  const wanted = wantedBy(context, tool);
  return wanted && context.servers.in(context.harness, wanted).find(({ status }) => status === 'loaded');
}

function compileCopy(context: CompileContext, key: string, tool: Tool, wanted: WantedServer): CompiledItem {
  const { host, harness, servers, root } = context;
  const own = ownCopyOf(context, tool);
  if (own) {
    const isOff = context.native.some(
      ({ was }) => was?.kind === 'mcp' && was.name === own.name && was.path === own.path,
    );
    if (isOff || context.off?.servers.includes(own.name)) return omitAsSwitchedOff(own.path);
    const definition = tool.required ? locateServer(host, context, own) : undefined;
    return { inclusion: 'always', ownServer: { name: own.name, path: own.path, definition }, path: own.path };
  }
  const off = servers.switchOf(wanted);
  if (off) return omit('switched-off', `it is switched off in ${off}`);
  const distrust = wanted.isProjects && context.switches().get(harness)?.projectServers;
  if (distrust) return omit('switched-off', `it is switched off in ${harness.name} (${distrust})`);
  // Added beside that one, it would run twice from the moment that the user trusts the project.
  if (servers.in(harness, wanted).some(({ reason }) => reason.code === 'untrusted'))
    return omit('untrusted', `${harness.name} has it already, and starts it once you trust this project there`);
  if (!wanted.definition) {
    const owner = context.harnessById(tool.native?.harness ?? '')?.name ?? tool.native?.harness;
    return omit('mcp-not-configured', `${owner} has no active MCP server "${wanted.name}" here`);
  }
  const source = sourceOf(context, tool);
  if (source?.obstacle) return cannotProject(context, key, source.obstacle, 'Mend that, or exclude it in the Profile.');
  // A switch may stand in a file that cannot be read.
  context.report.add(...servers.diagnostics);
  const filter = servers.filterOf(wanted);
  if (filter.includeTools?.length === 0 || filter.excludeTools?.includes('*'))
    return omit('switched-off', 'all of its tools are switched off');
  const definition = { ...wanted.definition, ...filter };
  const compiled = compileServer(context, key, { ...source, definition }, source?.otherFields);
  return compiled.inclusion === 'omitted'
    ? compiled
    : { ...compiled, serverName: source?.name, belongsTo: wanted.isProjects ? root : '/' };
}

export const compileTool: Compiler<CandidateOf<'tool'>> = ({ key, value: tool }, _, context) => {
  const { mcp, autoApprove, required } = tool;
  const wanted = wantedBy(context, tool);
  const compiled = wanted
    ? compileCopy(context, key, tool, wanted)
    : mcp && compileServer(context, key, { definition: mcp });
  if (compiled) return compiled.inclusion === 'omitted' ? compiled : { ...compiled, autoApprove, required };
  const text = bullet([tool.cli, oneLine(tool.description ?? '')].filter(Boolean).join(': '));
  return { inclusion: 'always', passage: { section: 'commands', text } };
};
