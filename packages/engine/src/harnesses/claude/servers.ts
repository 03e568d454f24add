import { join } from 'node:path';
import { readConfig } from '../../files/config';
import { ancestors, withTilde } from '../../files/paths';
import { asStrings, asTable } from '../../files/values';
import type { Host } from '../../host';
import { commonEntry } from '../../mcp/configured';
import type { ConfiguredServer, ConfiguredServers } from '../../mcp/server';
import { reason } from '../../native/found';
import { readSettingsFiles, readState } from './home';

export function servers(host: Host, cwd: string): ConfiguredServers {
  const state = readState(host, cwd);
  const shared = ancestors(cwd).map((folder) => readConfig(host, join(folder, '.mcp.json'), 'json'));
  const disabled = asStrings(state.project.disabledMcpServers);
  const settings = Object.values(readSettingsFiles(host, cwd)).map(({ values }) => values);
  const rejected = [state.project, ...settings].flatMap((values) => asStrings(values.disabledMcpjsonServers));
  const strongestFirst = [
    { scope: 'local', path: state.file.path, values: state.project },
    ...shared.map(({ path, values }) => ({ scope: 'project', path, values })),
    { scope: 'user', path: state.file.path, values: state.file.values },
  ];

  const found: ConfiguredServer[] = [];
  const verdictOn = (name: string, scope: string): Pick<ConfiguredServer, 'status' | 'reason'> => {
    const winner = found.find((server) => server.name === name);
    if (winner)
      return {
        status: 'shadowed',
        reason: reason('shadowed', `shadowed by the server of that name in ${withTilde(winner.path, host.home)}`),
      };
    return disabled.includes(name) || (scope === 'project' && rejected.includes(name))
      ? { status: 'ignored', reason: reason('disabled', 'disabled for this project') }
      : { status: 'loaded', reason: reason(scope, `${scope} scope`) };
  };
  for (const { scope, path, values } of strongestFirst)
    for (const [name, value] of Object.entries(asTable(values.mcpServers)))
      found.push({ name, path, ...commonEntry(value), ...verdictOn(name, scope) });
  return {
    servers: found,
    reservedNames: [...found.map(({ name }) => name), ...disabled],
    diagnostics: [state.file, ...shared].flatMap(({ diagnostics }) => diagnostics),
  };
}
