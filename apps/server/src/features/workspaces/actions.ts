import { withTilde } from '@bindery/engine';
import { plural } from '@bindery/schema';
import {
  type App,
  type Cell,
  localTime,
  paint,
  printResult,
  closeAbandonedLaunches,
  type StoreContext,
  table,
} from '../../core';
import { listWorkspaces } from './leases';
import { discardWorkspace, pruneWorkspaces } from './remove';
import type { Workspace } from './schema';

interface Options {
  readonly force?: boolean;
  readonly json?: boolean;
}

const lines = ({ machine }: Pick<App, 'machine'>, workspaces: readonly Workspace[]) =>
  table(
    workspaces.map(({ id, state, scope, profile, path, keptFor, expiresAt }): Cell[] => [
      id,
      [state, { running: paint.cyan, leased: paint.green, expired: paint.dim, kept: paint.yellow }[state]],
      `${profile} (${scope})`,
      withTilde(path, machine.home),
      state === 'leased' ? `until ${localTime(expiresAt)}` : keptFor.join(', '),
    ]),
    [],
    '',
  );

export const workspaceListCommand = (app: Pick<App, 'db' | 'machine'>, options: Options): void =>
  printResult(
    options,
    { items: listWorkspaces(app), next: null },
    ({ items }) => lines(app, items).join('\n') || 'There is no workspace.',
  );

export async function workspacePruneCommand(app: StoreContext, options: Options): Promise<void> {
  await closeAbandonedLaunches(app);
  printResult(options, await pruneWorkspaces(app), ({ removed, kept }) =>
    [`Removed ${plural(removed.length, 'workspace')}${kept.length ? ', and kept:' : '.'}`, ...lines(app, kept)].join(
      '\n',
    ),
  );
}

export async function workspaceDiscardCommand(app: StoreContext, id: string, options: Options): Promise<void> {
  await closeAbandonedLaunches(app);
  await discardWorkspace(app, id, options.force);
  printResult(options, { id }, () => `The workspace ${id} is gone.`);
}
