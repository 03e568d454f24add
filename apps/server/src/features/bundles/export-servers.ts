import { variablesIn } from '@bindery/engine';
import { type McpServer, splitKey } from '@bindery/schema';
import type { CompiledView } from '../../core';
import { portableCopyOfMcpServer } from '../../sources/import/copy-server';
import type { BundleFileCollector } from './export-files';
import { BUNDLE_FILE_NAMES } from './format';

/** Adds mcp.json, and returns the names of its servers. */
export function exportMcpServers(output: BundleFileCollector, { payload, catalog }: CompiledView): string[] {
  const servers = payload.servers.flatMap(
    ({ key, name, definition: { borrowed, home, ...definition }, autoApprove }) => {
      const entry = catalog.get('tools', splitKey(key).id)?.entry;
      const copy: { mcp?: McpServer; note?: string; refusal?: string } = borrowed
        ? portableCopyOfMcpServer(output.host, name, { definition: structuredClone(definition) as McpServer, home })
        : { mcp: entry?.mcp };
      if (!copy.mcp) {
        output.notes.push(`${key} is left out: ${copy.refusal}.`);
        return [];
      }
      const { transport, ...mcp } = copy.mcp;
      const variables = Object.values({ ...mcp.env, ...mcp.headers })
        .flatMap(variablesIn)
        .map((variable) => `$${variable.name}`);
      const needs = [mcp.command ?? [], variables].flat();
      if (needs.length) output.notes.push(`${key} needs ${needs.join(' and ')} on the other machine.`);
      const { description, modeCompatibility } = entry ?? {};
      const type = mcp.url && (transport ?? 'http');
      return [[name, { type, ...mcp, description, autoApprove: autoApprove || undefined, modeCompatibility }] as const];
    },
  );
  if (servers.length) output.addJson(BUNDLE_FILE_NAMES.mcp, { mcpServers: Object.fromEntries(servers) });
  return servers.map(([name]) => name);
}
