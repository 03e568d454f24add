import { join } from 'node:path';
import { readConfig } from '../../files/config';
import { checkoutOf } from '../../files/git';
import type { Table } from '../../files/values';
import type { Host } from '../../host';
import { asNames, asSeconds, commonEntry, disabledBy, type ServerEntry, serversIn } from '../../mcp/configured';
import { mapTexts, withBraces } from '../../mcp/references';
import { reason } from '../../native/found';
import type { Harness } from '../harness';
import { copilotHome, disabledIn } from './home';

const UNTRUSTED = {
  status: 'ignored',
  reason: reason('ignored', 'loads only in a folder that you have trusted in Copilot'),
} as const;

function readEntry({ env }: Host, entry: Table): ServerEntry {
  const tools = asNames(entry.tools);
  const more = {
    includeTools: tools?.includes('*') ? undefined : tools,
    toolTimeoutSeconds: asSeconds(entry.timeout, 1000),
  };
  const read = commonEntry(entry, more, 'tools', 'timeout');
  return { ...read, definition: mapTexts(read.definition, (text) => withBraces(text, env)) };
}

export const servers: Harness['servers'] = (host, cwd) => {
  const shared = readConfig(host, join(checkoutOf(host, cwd).root, '.mcp.json'), 'json');
  const own = readConfig(host, join(copilotHome(host), 'mcp-config.json'), 'json');
  const disabled = disabledIn(host, 'disabledMcpServers');
  const switchOf = (name: string) => (disabled.includes(name) ? 'listed in disabledMcpServers' : undefined);
  const configured = serversIn([shared, own], 'mcpServers', {
    read: (entry) => readEntry(host, entry),
    skip: (name, entry, file) =>
      disabledBy(switchOf(name) ?? ((entry.disabled === true || entry.enabled === false) && 'disabled')) ??
      (file === shared ? UNTRUSTED : undefined),
  });
  // Whether Copilot starts the project's servers depends on its trust, which a terminal session may ask for.
  const loaded = configured.servers.filter(({ status }) => status === 'loaded').map(({ name }) => name);
  return {
    ...configured,
    switchOf,
    replaceableNames: configured.reservedNames.filter((name) => !loaded.includes(name)),
  };
};
