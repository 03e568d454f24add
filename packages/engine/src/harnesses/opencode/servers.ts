import type { McpServer } from '@bindery/schema';
import { basename, dirname } from 'node:path';
import { expandPath, withTilde } from '../../files/paths';
import { readText } from '../../files/text';
import { asString, asStrings, asStringTable, asTable, dig, type Table } from '../../files/values';
import type { Host } from '../../host';
import {
  asSeconds,
  CONFIGURED,
  configuredIn,
  disabledBy,
  guessTransport,
  otherFields,
  type ServerEntry,
} from '../../mcp/configured';
import { asLiteral, LITERAL_VALUES, mapTexts, referTo } from '../../mcp/references';
import type { ConfiguredServer, ConfiguredServers, ToolFilter } from '../../mcp/server';
import { readOpenCodeConfig } from './config';
import { actionFor, type Rule, toolPrefix, toolRules } from './permissions';

function definitionOf(server: Table): McpServer {
  const { url, headers, environment, cwd } = server;
  const [command, ...args] = asStrings(server.command);
  const seconds = asSeconds(server.timeout, 1000);
  const timeouts = { startupTimeoutSeconds: seconds, toolTimeoutSeconds: seconds };
  return typeof url === 'string'
    ? { url, headers: asStringTable(headers), transport: guessTransport(url), ...timeouts }
    : { command, args, env: asStringTable(environment), cwd: asString(cwd), ...timeouts };
}

/** A {file:…} becomes a reference to a value that is read now, from beside the file that declares the server. */
function readEntry(host: Host, server: Table, folder: string): ServerEntry {
  const values: Record<string, string> = { ...LITERAL_VALUES };
  let obstacle: string | undefined;
  const referToFile = (_: string, written: string) => {
    const path = expandPath(written, host.home, folder);
    const name = `FILE_${Object.keys(values).length}_${basename(path).replace(/\W/g, '_').toUpperCase()}_SECRET`;
    const text = readText(host, path);
    if (typeof text === 'string') values[name] = text.trim();
    else obstacle = `it takes a value from ${withTilde(path, host.home)}, which ${text.detail}`;
    return referTo(name);
  };
  const definition = mapTexts(definitionOf(server), (text) =>
    asLiteral(text)
      .replace(/\{env:(\w+)\}/g, (_, name: string) => referTo(name))
      .replace(/\{file:([^}]+)\}/g, referToFile),
  );
  const lost = otherFields(server, 'environment', 'timeout', ...(server.oauth === false ? ['oauth'] : []));
  return { definition, otherFields: lost, home: { values }, obstacle };
}

/** `"*": "deny"` is a choice about OpenCode, and a pattern such as `*_drop` is one about its own servers. */
function filterOf(all: readonly Rule[], server: string, isOwn: boolean): ToolFilter {
  const prefix = toolPrefix(server);
  const rules = all.filter(([pattern]) => pattern.startsWith(prefix) || pattern === `${server}*`);
  const named = rules.map(([pattern]) => pattern.slice(prefix.length)).filter((tool) => tool && tool !== '*');
  const isDenied = (tool: string) => actionFor(rules, prefix + tool) === 'deny';
  const endings = all
    .filter(([pattern, action]) => isOwn && action === 'deny' && /^\*[^*]/.test(pattern))
    .flatMap(([pattern]) => [pattern, pattern.replace(/^\*_/, '')]);
  return isDenied('*')
    ? { includeTools: named.filter((tool) => !isDenied(tool)), excludeTools: endings }
    : { excludeTools: [...named.filter(isDenied), ...endings] };
}

export function servers(host: Host, cwd: string): ConfiguredServers {
  const { files, values } = readOpenCodeConfig(host, cwd);
  const found = Object.entries(asTable(values.mcp)).map(([name, value]): ConfiguredServer => {
    const path = files.findLast((file) => dig(file.values, 'mcp', name))?.path;
    return {
      name,
      path: path ?? '$OPENCODE_CONFIG_CONTENT',
      ...readEntry(host, asTable(value), path ? dirname(path) : cwd),
      ...(disabledBy(dig(value, 'enabled') === false && 'enabled is false') ?? CONFIGURED),
    };
  });
  return {
    ...configuredIn(files, found),
    filterOf: (name) =>
      filterOf(
        toolRules(values),
        name,
        found.some((server) => server.name === name),
      ),
  };
}
