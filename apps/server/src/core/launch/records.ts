import type { Launch, Page } from '@bindery/schema';
import { findLaunches, launchById, type LaunchFilter, type LaunchRow } from '../../db/launches';
import { LAUNCH_VARIABLE } from '../../system/process-tree';
import { notFound, UserError } from '../../system/user-error';
import type { App } from '../app';
import type { PageRequest } from '../paging';
import { launchWithoutPrivateText } from '../view/access';

export function launchFromRow(row: LaunchRow, trusted = true): Launch {
  const { seq: _seq, owner: _owner, leader: _leader, heldText: _heldText, details, prompt, result, ...rest } = row;
  const launch = { ...rest, ...details, prompt: prompt ?? undefined, result: result ?? undefined };
  return trusted ? launch : launchWithoutPrivateText(launch);
}

export function requireLaunch(app: Pick<App, 'db'>, id: string, field?: string): LaunchRow {
  const row = launchById(app.db, id);
  if (row) return row;
  throw notFound('launch', id, { field, fix: 'List them with "bindery launches", or GET /v1/launches.' });
}

/** The launch whose agent started this process, if one did. */
export const enclosingLaunch = ({ db, machine }: Pick<App, 'db' | 'machine'>): LaunchRow | undefined =>
  launchById(db, machine.env[LAUNCH_VARIABLE] ?? '');

export function listLaunches(
  app: Pick<App, 'db'>,
  { limit, cursor, ...filter }: PageRequest & LaunchFilter,
  trusted: boolean,
): Page<Launch> {
  if (cursor !== undefined && !/^\d{1,15}$/.test(cursor))
    throw new UserError('malformed', {
      code: 'field-invalid',
      field: 'cursor',
      message: 'This is not a cursor.',
      fix: 'Use the "next" of the page before.',
    });
  const rows = findLaunches(
    app.db,
    { ...filter, before: cursor === undefined ? undefined : Number(cursor) },
    limit + 1,
  );
  const items = rows.slice(0, limit).map((row) => launchFromRow(row, trusted));
  return { items, next: rows.length > limit ? String(rows[limit - 1]?.seq) : null };
}
