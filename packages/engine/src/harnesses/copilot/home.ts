import { join, resolve } from 'node:path';
import { readConfig } from '../../files/config';
import { asStrings } from '../../files/values';
import type { Host } from '../../host';

export const copilotHome = ({ env, home }: Host): string => resolve(home, env.COPILOT_HOME || '.copilot');

export const listedIn = ({ env }: Host, name: string): string[] => (env[name] ?? '').split(',').filter(Boolean);

/** Older versions kept these lists in config.json. */
export const disabledIn = (host: Host, list: 'disabledSkills' | 'disabledMcpServers'): string[] =>
  ['settings.json', 'config.json'].flatMap((name) =>
    asStrings(readConfig(host, join(copilotHome(host), name), 'jsonc').values[list]),
  );
