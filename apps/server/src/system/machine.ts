import type { Env } from '@bindery/engine';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { Refusal } from '../refusal';

/** What a Bindery process takes from its surroundings. Tests and the demo supply their own. */
export interface Machine {
  readonly env: Env;
  readonly home: string;
  readonly cwd: string;
  readonly now: () => Date;
}

function currentFolder(): string {
  try {
    return process.cwd();
  } catch {
    throw new Refusal(409, {
      code: 'folder-missing',
      message: 'The current folder no longer exists.',
      fix: 'Change to one that does.',
    });
  }
}

export const thisMachine = (): Machine => ({
  env: { ...process.env },
  home: homedir(),
  cwd: currentFolder(),
  now: () => new Date(),
});

export function stateDir({ env, home, cwd }: Machine): string {
  if (env.BINDERY_HOME) return resolve(cwd, env.BINDERY_HOME.replace(/^~(?=\/|$)/, home));
  const dataHome = env.XDG_DATA_HOME && isAbsolute(env.XDG_DATA_HOME) ? env.XDG_DATA_HOME : join(home, '.local/share');
  return join(dataHome, 'bindery');
}

export const userCatalogPath = ({ env, home }: Machine): string =>
  join(
    env.XDG_CONFIG_HOME && isAbsolute(env.XDG_CONFIG_HOME) ? env.XDG_CONFIG_HOME : join(home, '.config'),
    'bindery/catalog.yaml',
  );
