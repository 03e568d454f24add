import { declare, inherited, type InjectedEntry } from '@bindery/engine';
import type { Tool } from '@bindery/schema';
import type { App, ViewContext, ViewExtension } from '../../core';
import { configHome } from '../../system/machine';
import { pathInBinderyPackage } from '../../system/package';
import { LAUNCH_ID_VARIABLE } from '../../system/process-tree';
import { vaultDir } from '../vault';

/** Gives a Profile with `mcp: true` Bindery's own server. */
export function injectBinderyMcpServer(
  { machine, stateDir }: Pick<App, 'machine' | 'stateDir'>,
  { host, request, catalog, profile, harness, place }: ViewContext,
): ViewExtension[] {
  const setting = inherited(catalog, profile, 'mcp');
  if (!setting?.value || request.standIn) return [];
  const tool: Tool = {
    id: 'bindery',
    autoApprove: true,
    mcp: {
      command: host.node,
      args: [
        pathInBinderyPackage('dist/cli.js'),
        'mcp',
        `--profile=${profile.id}`,
        `--harness=${harness.id}`,
        `--cwd=${place.cwd}`,
      ],
      // Some harnesses pass a server almost none of their environment.
      env: {
        BINDERY_HOME: stateDir,
        BINDERY_VAULT: vaultDir(machine),
        XDG_CONFIG_HOME: configHome(machine),
        [LAUNCH_ID_VARIABLE]: `\${${LAUNCH_ID_VARIABLE}:-none}`,
      },
    },
  };
  const reason = { code: 'bindery-mcp', message: `switched on by ${setting.source}` };
  const declared = declare('tools', tool, { layer: 'profile', source: setting.source });
  return [{ offered: [{ ...declared, reason, profileField: 'mcp' } as InjectedEntry] }];
}
