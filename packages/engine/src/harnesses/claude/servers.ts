import { join } from 'node:path';
import { readConfig } from '../../files/config';
import { ancestors, withTilde } from '../../files/paths';
import { asStrings, asTable } from '../../files/values';
import type { Host } from '../../host';
import { commonEntry } from '../../mcp/configured';
import type { ConfiguredServer, ConfiguredServers } from '../../mcp/server';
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
  for (const { scope, path, values } of strongestFirst)
    for (const [name, value] of Object.entries(asTable(values.mcpServers))) {
      const winner = found.find((server) => server.name === name);
      const verdict: Pick<ConfiguredServer, 'status' | 'reason'> = winner
        ? {
            status: 'shadowed',
            reason: {
              code: 'shadowed',
              message: `shadowed by the server of that name in ${withTilde(winner.path, host.home)}`,
            },
          }
        : disabled.includes(name) || (scope === 'project' && rejected.includes(name))
          ? { status: 'ignored', reason: { code: 'disabled', message: 'disabled for this project' } }
          : { status: 'loaded', reason: { code: scope, message: `${scope} scope` } };
      found.push({ name, path, ...commonEntry(value), ...verdict });
    }
  return {
    servers: found,
    reservedNames: [...found.map(({ name }) => name), ...disabled],
    diagnostics: [state.file, ...shared].flatMap(({ diagnostics }) => diagnostics),
  };
}
