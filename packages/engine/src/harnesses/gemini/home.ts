import { join } from 'node:path';
import { readConfig } from '../../files/config';
import { unique } from '../../files/values';
import type { Host } from '../../host';
import { serversIn } from '../../mcp/configured';
import type { Harness } from '../harness';

export const geminiHome = ({ env, home }: Host): string => join(env.GEMINI_CLI_HOME || home, '.gemini');

/** The project's settings, then the user's. */
export const settingsFiles = (host: Host, cwd: string) =>
  unique([join(cwd, '.gemini'), geminiHome(host)]).map((folder) =>
    readConfig(host, join(folder, 'settings.json'), 'jsonc'),
  );

export const servers: Harness['servers'] = (host, cwd) => serversIn(settingsFiles(host, cwd), 'mcpServers');
