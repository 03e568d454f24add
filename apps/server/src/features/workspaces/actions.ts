import { withTilde } from '@bindery/engine';
import { plural } from '@bindery/schema';
import {
  type App,
  type TableCell,
  formatLocalTime,
  stdoutPaint,
  printResult,
  cleanUpAbandonedLaunches,
  stripControlChars,
  formatTable,
} from '../../core';
import { inspectWorkspace, listWorkspaces, requireWorkspaceLease, requireLeasesOfProject } from './inspect';
import { pruneWorkspaces } from './prune';
import { discardWorkspace } from './remove';
import type { Workspace, WorkspaceDetail } from './schema';

interface Options {
  readonly force?: boolean;
  readonly project?: string;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

const lines = ({ machine }: Pick<App, 'machine'>, workspaces: readonly Workspace[]) =>
  formatTable(
    workspaces.map(({ id, state, scope, project, profile, path, keptFor, expiresAt }): TableCell[] => [
      id,
      [
        state,
        { running: stdoutPaint.cyan, leased: stdoutPaint.green, expired: stdoutPaint.dim, kept: stdoutPaint.yellow }[
          state
        ],
      ],
      `${profile}${project === null ? '' : ` in ${project}`} (${scope})`,
      withTilde(path, machine.home),
      keptFor.join(', ') || (state === 'leased' ? `until ${formatLocalTime(expiresAt)}` : ''),
    ]),
    [],
    '',
  );

export async function workspaceListCommand(app: App, options: Options): Promise<void> {
  requireLeasesOfProject(app, options.project);
  printResult(
    options,
    await listWorkspaces(app, { project: options.project, limit: Infinity }),
    ({ items }) => lines(app, items).join('\n') || 'There is no workspace.',
  );
}

export async function workspacePruneCommand(app: App, options: Options): Promise<void> {
  const { project, dryRun } = options;
  await cleanUpAbandonedLaunches(app);
  printResult(options, await pruneWorkspaces(app, { project, dryRun }), ({ workspaces, kept }) =>
    [
      `${dryRun ? 'Would remove' : 'Removed'} ${plural(workspaces.length, 'workspace')}${workspaces.length ? ':' : '.'}`,
      ...formatTable(
        workspaces.map(({ id, branch, path }) => [id, branch, withTilde(path, app.machine.home)]),
        [],
        '',
      ),
      ...(kept.length ? [dryRun ? 'Would keep:' : 'Kept:', ...lines(app, kept)] : []),
    ].join('\n'),
  );
}

function discardText(app: Pick<App, 'machine'>, held: WorkspaceDetail, dryRun = false): string {
  const { id, path, branch, keptFor, work, unnamed } = held;
  const lost = [withTilde(path, app.machine.home), `the branch ${branch}`, ...keptFor].join(', ');
  return [
    stripControlChars(
      `The workspace ${id} ${dryRun ? 'would go. That would delete' : 'is gone. That deleted'} ${lost}.`,
    ),
    ...formatTable(work.map(({ kind, name }) => [kind, name])),
    ...(unnamed ? [`  and ${unnamed} more`] : []),
  ].join('\n');
}

export async function workspaceDiscardCommand(app: App, id: string, options: Options): Promise<void> {
  await cleanUpAbandonedLaunches(app);
  const held = await (options.dryRun
    ? inspectWorkspace(app, requireWorkspaceLease(app, id, options.project))
    : discardWorkspace(app, id, options));
  printResult(options, held, () => discardText(app, held, options.dryRun));
}
