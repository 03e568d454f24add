import { join } from 'node:path';
import { readConfig } from '../../files/config';
import { asStrings, dig, type Table } from '../../files/values';
import type { Host } from '../../host';
import { asNames, asSeconds, commonEntry, disabledBy, type ServerEntry, serversIn } from '../../mcp/configured';
import { mapTexts, textsOf, withBraces } from '../../mcp/references';
import type { Harness } from '../harness';
import { activeExtensions } from './extensions';
import { dotenvValues, geminiHome, offList, readSetup, type Setup } from './home';
import { denyRules } from './policies';

/** Gemini keeps these from a server, unless its entry refers to them. */
const WITHHELD =
  /TOKEN|SECRET|PASSW(OR)?D|KEY|AUTH|CREDENTIAL|CREDS|PRIVATE|CERT|^(DB_URI|DATABASE_URL|CONNECTION_STRING)$/i;

function readEntry(host: Host, cwd: string, entry: Table): ServerEntry {
  const { env } = host;
  const seconds = asSeconds(entry.timeout, 1000);
  const more = {
    startupTimeoutSeconds: seconds,
    toolTimeoutSeconds: seconds,
    includeTools: asNames(entry.includeTools)?.map((tool) => tool.replace(/\(.*/s, '')),
    excludeTools: asNames(entry.excludeTools),
  };
  const read = commonEntry(entry, more, 'timeout', 'includeTools', 'excludeTools', 'description');
  const values = textsOf(read.definition).some((text) => text.includes('$')) ? dotenvValues(host, cwd) : {};
  return {
    ...read,
    definition: mapTexts(read.definition, (text) => withBraces(text, { ...env, ...values })),
    home: {
      values,
      inherited: Object.keys(env).filter((name) => !WITHHELD.test(name) && !name.startsWith('BINDERY_VALUE_')),
    },
  };
}

/** A server has to be in the list of every file that has one. Gemini takes an empty result for no list. */
export function unlistedIn({ files }: Setup, name: string): string | undefined {
  const lists = files.map(({ values }) => asNames(dig(values, 'mcp', 'allowed'))).filter((list) => list !== undefined);
  const isInAll = (one: string) =>
    lists.every((list) => list.some((other) => other.toLowerCase() === one.toLowerCase()));
  const allowed = lists.at(-1)?.filter(isInAll) ?? [];
  return allowed.length && !allowed.includes(name) ? 'not listed in mcp.allowed' : undefined;
}

export const servers: Harness['servers'] = (host, cwd) => {
  const setup = readSetup(host, cwd);
  const { files } = setup;
  const extensions = activeExtensions(setup);
  const enablement = readConfig(host, join(geminiHome(host), 'mcp-server-enablement.json'), 'json');
  const isExcluded = offList(files, 'mcp', 'excluded');
  const excludedTools = files.flatMap(({ values }) => asStrings(dig(values, 'tools', 'exclude')));
  const rules = denyRules(host, cwd);
  const toolsOf = (rule: Table) => asStrings([rule.toolName ?? '*'].flat());

  const switchOf = (name: string) => {
    if (isExcluded(name)) return 'listed in mcp.excluded';
    const isOff = dig(enablement.values, name.toLowerCase().trim(), 'enabled') === false;
    return isOff ? 'off in mcp-server-enablement.json' : undefined;
  };
  const configured = serversIn([...files, ...extensions.map(({ manifest }) => manifest)], 'mcpServers', {
    read: (entry) => readEntry(host, cwd, entry),
    skip: (name) => disabledBy(switchOf(name) ?? unlistedIn(setup, name)),
  });
  return {
    ...configured,
    servers: configured.servers.map((server) => {
      const extension = extensions.find(({ manifest }) => manifest.path === server.path);
      return extension ? { ...server, plugin: extension.name } : server;
    }),
    diagnostics: [...configured.diagnostics, ...enablement.diagnostics],
    switchOf,
    filterOf(name) {
      const prefix = `mcp_${name}_`;
      const fullNames = [...excludedTools, ...rules.filter(({ mcpName }) => !mcpName).flatMap(toolsOf)];
      const excludeTools = [
        ...rules.filter(({ mcpName }) => mcpName === name).flatMap(toolsOf),
        ...fullNames.filter((tool) => tool.startsWith(prefix)).map((tool) => tool.slice(prefix.length)),
      ];
      return { excludeTools };
    },
  };
};
