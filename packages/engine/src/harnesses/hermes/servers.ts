import { asStrings, dig, type Table } from '../../files/values';
import { asSeconds, commonEntry, disabledBy, type ServerEntry, serversIn } from '../../mcp/configured';
import type { Harness } from '../harness';
import { readHermesConfig } from './home';

function readEntry(entry: Table): ServerEntry {
  const names = (list: string) => {
    const given = dig(entry, 'tools', list);
    return given === undefined || given === null ? undefined : asStrings([given].flat());
  };
  const includeTools = names('include');
  const more = {
    includeTools,
    excludeTools: includeTools ? undefined : names('exclude'),
    startupTimeoutSeconds: asSeconds(entry.connect_timeout),
    toolTimeoutSeconds: asSeconds(entry.timeout),
  };
  return commonEntry({ type: entry.transport, ...entry }, more, 'tools', 'timeout', 'connect_timeout');
}

export const servers: Harness['servers'] = (host) =>
  serversIn([readHermesConfig(host)], 'mcp_servers', {
    read: readEntry,
    skip: (_, entry) => disabledBy(entry.enabled === false && 'disabled'),
  });
