import type { Env } from '@bindery/engine';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { envWithoutParentView } from './launch-marks';
import { UserError } from './user-error';

/** The environment, folders and clock of a Bindery process. Tests and the demo supply their own. */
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
    throw new UserError('conflict', {
      code: 'folder-missing',
      message: 'The current folder no longer exists.',
      fix: 'Change to one that does.',
    });
  }
}

export const currentMachine = (): Machine => ({
  env: envWithoutParentView(process.env),
  home: homedir(),
  cwd: currentFolder(),
  now: () => new Date(),
});

/** The folder that an environment variable names, if it is set. */
export function folderFromEnvVariable({ env, home, cwd }: Machine, variable: string): string | undefined {
  const value = env[variable];
  return value ? resolve(cwd, value.replace(/^~(?=\/|$)/, home)) : undefined;
}

export function stateDir(machine: Machine): string {
  const { env, home } = machine;
  const dataHome = env.XDG_DATA_HOME && isAbsolute(env.XDG_DATA_HOME) ? env.XDG_DATA_HOME : join(home, '.local/share');
  return folderFromEnvVariable(machine, 'BINDERY_HOME') ?? join(dataHome, 'bindery');
}

export const databasePath = (machine: Machine): string => join(stateDir(machine), 'bindery.db');

export const configHome = ({ env, home }: Machine): string =>
  env.XDG_CONFIG_HOME && isAbsolute(env.XDG_CONFIG_HOME) ? env.XDG_CONFIG_HOME : join(home, '.config');

export const userCatalogPath = (machine: Machine): string => join(configHome(machine), 'bindery/catalog.yaml');
