import { declare, inherited, type Offered } from '@bindery/engine';
import type { Tool } from '@bindery/schema';
import type { Hooks } from '../../core';
import { configHome, vaultDir } from '../../system/machine';
import { packagePath } from '../../system/package';
import { LAUNCH_VARIABLE } from '../../system/process-tree';

export const agentHooks: Hooks = {
  extendView({ machine, stateDir }, { host, request, catalog, profile, harness, place }) {
    if (request.everyResource) return [{ include: [{ selector: 'resource:*', source: 'bindery mcp' }] }];
    const setting = inherited(catalog, profile, 'mcp');
    if (!setting?.value || request.portable) return [];
    const tool: Tool = {
      id: 'bindery',
      autoApprove: true,
      mcp: {
        command: host.node,
        args: [
          packagePath('dist/cli.js'),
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
          [LAUNCH_VARIABLE]: `\${${LAUNCH_VARIABLE}:-none}`,
        },
      },
    };
    const reason = { code: 'bindery-mcp', message: `switched on by ${setting.source}` };
    return [
      { offered: [{ ...declare('tools', tool, { layer: 'profile', source: setting.source }), reason } as Offered] },
    ];
  },
  agentTools: async () => (await import('./tools/catalog')).catalogTools,
};
