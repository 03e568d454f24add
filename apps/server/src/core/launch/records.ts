import type { Launch } from '@bindery/schema';
import { findLaunches, launchById, type LaunchRow, viewIdOfLaunch } from '../../db/launches';
import { LAUNCH_ID_VARIABLE } from '../../system/process-tree';
import { notFoundError } from '../../system/user-error';
import type { App } from '../app';
import { launchWithoutPrivateText } from '../view/access';

export function launchFromRow(row: LaunchRow, trusted = true): Launch {
  const { seq: _seq, owner: _owner, leader: _leader, heldText: _heldText, details, prompt, result, ...rest } = row;
  const { viewValues: _viewValues, ...shown } = details ?? {};
  const launch = {
    ...rest,
    ...shown,
    viewId: viewIdOfLaunch(row),
    prompt: prompt ?? undefined,
    result: result ?? undefined,
  };
  return trusted ? launch : launchWithoutPrivateText(launch);
}

export function requireLaunch(app: Pick<App, 'db'>, id: string, field?: string): LaunchRow {
  const row = launchById(app.db, id);
  if (row) return row;
  throw notFoundError('launch', id, { field, fix: 'List them with "bindery launches", or GET /v1/launches.' });
}

/** The launch whose agent started this process, if one did. */
export const findParentLaunch = ({ db, machine }: Pick<App, 'db' | 'machine'>): LaunchRow | undefined =>
  launchById(db, machine.env[LAUNCH_ID_VARIABLE] ?? '');

export const recentLaunchIds = ({ db }: Pick<App, 'db'>, count: number): string[] =>
  findLaunches(db, {}, count).map(({ id }) => id);
