import { type LazyCommandActionFactory, type SubcommandAdder, subcommandAdderFor, JSON_OPTION } from '../../core';

const ONLY_PROJECT = ['--project <id>', "only this project's (default: every project's)"] as const;

const actions = () => import('./actions');

export function declareWorkspaceCommands(command: SubcommandAdder, action: LazyCommandActionFactory): void {
  const workspace = subcommandAdderFor(
    command('workspace', 'git worktrees that launches lease', 'run coder --workspace thread', 'workspace list'),
  );
  workspace('list', 'list them')
    .option(...ONLY_PROJECT)
    .option(...JSON_OPTION)
    .action(action(actions, 'workspaceListCommand'));
  workspace('prune', 'remove every one that is not in use and holds no work')
    .option(...ONLY_PROJECT)
    .option('--dry-run', 'only list what would go')
    .option(...JSON_OPTION)
    .action(action(actions, 'workspacePruneCommand'));
  workspace('discard <id>', 'remove one')
    .option('--force', 'with its changes and unmerged commits')
    .option(...ONLY_PROJECT)
    .option('--dry-run', 'only list what would be lost')
    .option(...JSON_OPTION)
    .action(action(actions, 'workspaceDiscardCommand'));
}
