import type { ConfigFile } from '../../files/config';
import { asString, dig, hashOf } from '../../files/values';
import { disabledBy } from '../../mcp/configured';
import type { ConfiguredServers } from '../../mcp/server';
import { type NativeFileCollector, type RawNativeFile, reason } from '../../native/collector';
import type { Setup } from './home';
import { unlistedIn } from './servers';

/** What a setting's command brings, listed as a server under the name that its tools start with. */
function toolsFrom(files: readonly ConfigFile[], name: string, ...key: string[]): RawNativeFile | undefined {
  const file = files.find(({ values }) => dig(values, ...key) !== undefined);
  const command = asString(dig(file?.values, ...key))?.trim();
  if (!file || !command) return undefined;
  return {
    kind: 'mcp',
    name,
    path: file.path,
    status: 'loaded',
    reason: reason('configured', `the tools that ${key.join('.')} gives`),
    summary: command.split(/\s/)[0],
    uncounted: `only running ${key.join('.')} shows its tools`,
    fingerprint: hashOf(command),
  };
}

export const discoveryCommand = ({ files }: Setup): RawNativeFile | undefined =>
  toolsFrom(files, 'discovered_tool', 'tools', 'discoveryCommand');

export function addCommands(findings: NativeFileCollector, setup: Setup, { switchOf }: ConfiguredServers): void {
  const discovery = discoveryCommand(setup);
  if (discovery) findings.add(discovery);
  const server = toolsFrom(setup.files, 'mcp', 'mcp', 'serverCommand');
  const off = disabledBy(switchOf?.('mcp') ?? unlistedIn(setup, 'mcp'));
  if (server) findings.add(off ? { ...server, ...off, uncounted: undefined } : server);
}
