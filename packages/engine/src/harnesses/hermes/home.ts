import { join, resolve } from 'node:path';
import { readConfig } from '../../files/config';
import type { Host } from '../../host';
import { serversIn } from '../../mcp/configured';
import type { Harness } from '../harness';

export const hermesHome = ({ env, home }: Host): string => resolve(home, env.HERMES_HOME || '.hermes');

export const readHermesConfig = (host: Host) => readConfig(host, join(hermesHome(host), 'config.yaml'), 'yaml');

export const servers: Harness['servers'] = (host) => serversIn([readHermesConfig(host)], 'mcp_servers');
