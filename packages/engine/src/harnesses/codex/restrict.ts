import { activeServer } from '../../mcp/server';
import type { Harness } from '../harness';
import { readCodexConfig } from './config';
import { servers } from './servers';
import { switchServersOff } from './servers-off';

export const restrict: NonNullable<Harness['restrict']> = (restriction, host, cwd) => {
  switch (restriction.kind) {
    // Any approval_policy would be wider than some user's own, so theirs stays.
    case 'read-only':
    case 'ask':
      return {
        settings: { sandbox_mode: 'read-only' },
        detail: 'sandbox_mode: read-only, and your approval_policy says whether it may ask to leave it',
      };
    case 'server':
      // Codex refuses to switch off a server that it does not have.
      return activeServer(servers(host, cwd), restriction.name)
        ? {
            settings: switchServersOff(host, readCodexConfig(host, cwd), [restriction.name]),
            detail: `mcp_servers.${restriction.name}.enabled: false`,
          }
        : { settings: {}, detail: 'Codex is given no such server' };
    case 'command':
    case 'tool':
      return { detail: 'Codex takes no rule about a command or a built-in tool for one launch' };
  }
};
