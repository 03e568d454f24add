import type { McpServer } from '@bindery/schema';
import { asString, asStrings, asStringTable, asTable, dig, mapValues } from '../../files/values';
import type { Host } from '../../host';
import { configuredIn, otherFields } from '../../mcp/configured';
import type { ConfiguredServer, ConfiguredServers } from '../../mcp/server';
import { readCodexConfig } from './config';

const UNDERSTOOD = ['env_vars', 'http_headers', 'env_http_headers', 'bearer_token_env_var'];
const reference = (name: string) => `\${${name}}`;

function definitionOf(value: unknown): McpServer {
  const server = asTable(value);
  if (typeof server.url !== 'string') {
    const passed = Object.fromEntries(asStrings(server.env_vars).map((name) => [name, reference(name)]));
    const env = { ...passed, ...asStringTable(server.env) };
    return { command: asString(server.command), args: asStrings(server.args), env, cwd: asString(server.cwd) };
  }
  const bearer = asString(server.bearer_token_env_var);
  const headers = {
    ...asStringTable(server.http_headers),
    ...mapValues(asStringTable(server.env_http_headers), reference),
    ...(bearer && { Authorization: `Bearer ${reference(bearer)}` }),
  };
  return { url: server.url, headers };
}

export function servers(host: Host, cwd: string): ConfiguredServers {
  const { layers, skipped, values } = readCodexConfig(host, cwd);
  const inForce = Object.entries(asTable(values.mcp_servers)).map(([name, value]): ConfiguredServer => {
    const path = layers.findLast((file) => dig(file.values, 'mcp_servers', name))?.path ?? '';
    const server = { name, path, definition: definitionOf(value), otherFields: otherFields(value, ...UNDERSTOOD) };
    return dig(value, 'enabled') === false
      ? { ...server, status: 'ignored', reason: { code: 'disabled', message: 'enabled = false' } }
      : { ...server, status: 'loaded', reason: { code: 'configured', message: 'configured' } };
  });
  const untrusted = skipped.flatMap(({ path, values }) =>
    Object.entries(asTable(values.mcp_servers)).map(([name, value]): ConfiguredServer => ({
      name,
      path,
      definition: definitionOf(value),
      otherFields: otherFields(value, ...UNDERSTOOD),
      status: 'ignored',
      reason: { code: 'untrusted', message: 'this project is not trusted' },
    })),
  );
  return configuredIn(layers, [...inForce, ...untrusted]);
}
