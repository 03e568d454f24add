import { activeServer, estimateTokens, harnessById, HARNESSES, locateServer } from '@bindery/engine';
import type { Measurement, Tool, View } from '@bindery/schema';
import { saveMeasurement } from '../../db/measurements';
import { UserError } from '../../system/user-error';
import type { App } from '../app';
import { requireEntry } from '../catalog/cache';
import { loadProjectConfig } from '../sharing/project-config';
import { compileView } from '../view/compile';
import { toolDefinitionHash } from '../view/measurements';
import { MAY_GUESS_PROJECT, resolveProject } from '../view/place';
import type { ProjectOrFolderRequest } from '../view/request';
import { listMcpServerTools } from './list-tools';

/** Which Profiles get each tool, in the project that the request means. */
export function listProfilesUsingEachTool(
  app: App,
  request: ProjectOrFolderRequest,
  trusted: boolean,
): (tool: Tool) => string[] {
  // A wrong project is refused even if there is no tool, and so no View is compiled.
  resolveProject(app, request, { trusted, guess: true });
  let views: View[] | undefined;
  const compileAll = () =>
    app.catalog.current
      .all('profiles')
      .map(({ entry }) => compileView(app, { ...request, profile: entry.id }, { trusted, guess: true }).view);
  return ({ id }) =>
    (views ??= compileAll()).flatMap(({ items, profile }) =>
      items.some(({ key, target }) => key === `tool:${id}` && target) ? profile.id : [],
    );
}

/** Starts or contacts one MCP server, and counts what its tools and instructions cost. */
export async function measureToolTokens(app: App, id: string, request: ProjectOrFolderRequest): Promise<Measurement> {
  const { host, machine } = app;
  const place = resolveProject(app, request, MAY_GUESS_PROJECT);
  const { catalog } = loadProjectConfig(app, place);
  const keeper = catalog.get('tools', id)
    ? undefined
    : HARNESSES.find((one) => activeServer(one.servers(host, place.cwd), id));
  if (keeper)
    throw new UserError('not-found', {
      code: 'tool-unknown',
      message: `"${id}" is a server of ${keeper.name}, and no tool of the catalog.`,
      fix: `Size it with "bindery probe --full --harness ${keeper.id}", or take it in with "bindery import".`,
    });
  const { entry, needsApproval, faults = [] } = requireEntry(catalog, 'tools', id);
  if (needsApproval)
    throw new UserError('conflict', {
      code: 'approval-needed',
      message: `tool:${id} waits for your approval.`,
      fix: 'Run "bindery allow".',
    });
  if (faults[0]) throw new UserError('conflict', faults[0]);
  const owner = entry.native && harnessById(entry.native.harness);
  const configured = entry.native && owner && activeServer(owner.servers(host, place.cwd), entry.native.name);
  const declared = entry.mcp ? { definition: entry.mcp } : configured;
  if (!declared)
    throw new UserError('invalid', {
      code: 'mcp-not-configured',
      message: `tool:${id} is no active MCP server.`,
      fix: 'Measure a tool with mcp or native.',
    });

  const answer = await listMcpServerTools(app.scanner, locateServer(host, place, declared), {
    env: host.env,
    cwd: place.cwd,
  });
  if ('cause' in answer)
    throw new UserError('program-failed', {
      code: 'mcp-not-connected',
      message: `tool:${id} did not list its tools: ${answer.cause}`,
      fix: 'Run its command, or open its URL, to see why.',
    });

  const { tools, instructions } = answer;
  const costs = tools.map(({ name, description, inputSchema }) => ({
    name,
    tokens: estimateTokens(JSON.stringify({ name, description, inputSchema })),
  }));
  const instructionTokens = estimateTokens(instructions);
  const body = {
    tools: costs,
    instructionTokens,
    tokens: costs.reduce((sum, { tokens }) => sum + tokens, instructionTokens),
    measuredAt: machine.now().toISOString(),
  };
  app.events.logging({ type: 'catalog.changed', payload: { count: 1, keys: [`tool:${id}`] } }, () =>
    saveMeasurement(app.db, { tool: id, hash: toolDefinitionHash(entry), body }),
  );
  return body;
}
