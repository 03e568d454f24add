import type { McpServer } from '@bindery/schema';
import { asList, asString, asStrings, asStringTable, asTable, dig, mapValues, type Table } from '../../files/values';
import type { Host } from '../../host';
import {
  asNames,
  asSeconds,
  CONFIGURED,
  configuredIn,
  disabledBy,
  otherFields,
  type ServerEntry,
} from '../../mcp/configured';
import { asLiteral, LITERAL_VALUES, referTo } from '../../mcp/references';
import type { ConfiguredServer, ConfiguredServers } from '../../mcp/server';
import { reason } from '../../native/collector';
import { type CodexConfig, readCodexConfig, UNTRUSTED } from './config';
import { requirementsOf } from './managed';
import type { Plugin } from './plugin-files';
import { type Plugins, readPlugins } from './plugins';

const UNDERSTOOD = `env_vars http_headers env_http_headers bearer_token_env_var enabled_tools disabled_tools
  startup_timeout_sec startup_timeout_ms tool_timeout_sec`.split(/\s+/);
/** All that Codex passes to a server unasked. */
const INHERITED = 'HOME LOGNAME PATH SHELL USER __CF_USER_TEXT_ENCODING LANG LC_ALL TERM TMPDIR TZ'.split(' ');

const SHADOWED = { status: 'shadowed', reason: reason('shadowed', 'shadowed by another of that name') } as const;

const literalTable = (value: unknown) => mapValues(asStringTable(value), asLiteral);

function startOf(server: Table): McpServer {
  if (typeof server.url !== 'string') {
    const names = asList(server.env_vars).flatMap((one) => asString(dig(one, 'name') ?? one) ?? []);
    return {
      command: asString(server.command),
      args: asStrings(server.args).map(asLiteral),
      env: { ...Object.fromEntries(names.map((name) => [name, referTo(name)])), ...literalTable(server.env) },
      cwd: asString(server.cwd),
    };
  }
  const bearer = asString(server.bearer_token_env_var);
  const headers = {
    ...literalTable(server.http_headers),
    ...mapValues(asStringTable(server.env_http_headers), referTo),
    ...(bearer && { Authorization: `Bearer ${referTo(bearer)}` }),
  };
  return { url: server.url, headers };
}

const readEntry = (server: Table): ServerEntry => ({
  definition: {
    ...startOf(server),
    startupTimeoutSeconds: asSeconds(server.startup_timeout_sec) ?? asSeconds(server.startup_timeout_ms, 1000),
    toolTimeoutSeconds: asSeconds(server.tool_timeout_sec),
    includeTools: asNames(server.enabled_tools),
    excludeTools: asNames(server.disabled_tools),
  },
  otherFields: otherFields(server, ...UNDERSTOOD),
  home: { values: LITERAL_VALUES, inherited: INHERITED },
});

const isOff = (value: unknown) => dig(value, 'enabled') === false && 'enabled = false';

/** A server of the user's own wins its name, and after that the first plugin does. */
function pluginServers(plugins: readonly Plugin[], own: readonly string[]): ConfiguredServer[] {
  const taken = new Set(own);
  return plugins.flatMap((plugin) => {
    const { path, entries } = plugin.servers;
    return Object.entries(entries).map(([name, value]): ConfiguredServer => {
      const server = { ...asTable(value), ...asTable(dig(plugin.settings, 'mcp_servers', name)) };
      const verdict = taken.has(name) ? SHADOWED : (disabledBy(isOff(server)) ?? CONFIGURED);
      taken.add(name);
      return { name, path, plugin: plugin.name, base: plugin.root, ...readEntry(server), ...verdict };
    });
  });
}

export function servers(host: Host, cwd: string): ConfiguredServers {
  const config = readCodexConfig(host, cwd);
  return serversOf(host, config, readPlugins(host, config));
}

export function serversOf(host: Host, { layers, skipped, values }: CodexConfig, plugins: Plugins): ConfiguredServers {
  const refusalOf = requirementsOf(host);
  const inForce = Object.entries(asTable(values.mcp_servers)).map(([name, value]): ConfiguredServer => {
    const path = layers.findLast((file) => dig(file.values, 'mcp_servers', name))?.path ?? '';
    const entry = readEntry(asTable(value));
    return { name, path, ...entry, ...(disabledBy(isOff(value) || refusalOf(name, entry.definition)) ?? CONFIGURED) };
  });
  const untrusted = skipped.flatMap(({ path, values }) =>
    Object.entries(asTable(values.mcp_servers)).map(([name, value]): ConfiguredServer => ({
      name,
      path,
      ...readEntry(asTable(value)),
      ...UNTRUSTED,
    })),
  );
  const brought = pluginServers(plugins.loaded, Object.keys(asTable(values.mcp_servers)));
  return configuredIn(layers, [...inForce, ...brought, ...untrusted]);
}
