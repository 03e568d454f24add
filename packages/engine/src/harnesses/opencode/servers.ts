import type { McpServer } from '@bindery/schema';
import { asString, asStrings, asStringTable, asTable, dig, mapValues } from '../../files/values';
import type { Host } from '../../host';
import { configuredIn, otherFields } from '../../mcp/configured';
import type { ConfiguredServer, ConfiguredServers } from '../../mcp/server';
import { readOpenCodeConfig } from './config';

const withReferences = (text: string) => text.replace(/\{env:(\w+)\}/g, '$${$1}');

function definitionOf(value: unknown): McpServer {
  const server = asTable(value);
  const table = (field: unknown) => mapValues(asStringTable(field), withReferences);
  if (typeof server.url === 'string') return { url: withReferences(server.url), headers: table(server.headers) };
  const [command, ...args] = asStrings(server.command).map(withReferences);
  return { command, args, env: table(server.environment), cwd: asString(server.cwd) };
}

export function servers(host: Host, cwd: string): ConfiguredServers {
  const { files, values } = readOpenCodeConfig(host, cwd);
  const found = Object.entries(asTable(values.mcp)).map(([name, value]): ConfiguredServer => {
    const path = files.findLast((file) => dig(file.values, 'mcp', name))?.path ?? '$OPENCODE_CONFIG_CONTENT';
    const server = { name, path, definition: definitionOf(value), otherFields: otherFields(value, 'environment') };
    return dig(value, 'enabled') === false
      ? { ...server, status: 'ignored', reason: { code: 'disabled', message: 'enabled is false' } }
      : { ...server, status: 'loaded', reason: { code: 'configured', message: 'configured' } };
  });
  return configuredIn(files, found);
}
