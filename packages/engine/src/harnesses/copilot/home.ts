import { join, resolve } from 'node:path';
import { readConfig } from '../../files/config';
import { checkoutOf } from '../../files/git';
import type { Host } from '../../host';
import { serversIn } from '../../mcp/configured';
import type { Harness } from '../harness';

export const copilotHome = ({ env, home }: Host): string => resolve(home, env.COPILOT_HOME || '.copilot');

export const listedIn = ({ env }: Host, name: string): string[] => (env[name] ?? '').split(',').filter(Boolean);

export const servers: Harness['servers'] = (host, cwd) => {
  const shared = readConfig(host, join(checkoutOf(host, cwd).root, '.mcp.json'), 'json');
  const own = readConfig(host, join(copilotHome(host), 'mcp-config.json'), 'json');
  return serversIn([shared, own], 'mcpServers', (file) =>
    file === shared ? 'loads only in a folder that you have trusted in Copilot' : undefined,
  );
};
