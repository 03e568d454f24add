import { type CommandAction, type AddCommand, commandDeclarerFor, JSON_OPTION } from '../../core';

const actions = () => import('./actions');

export function workspaceCommands(command: AddCommand, action: CommandAction): void {
  const workspace = commandDeclarerFor(
    command('workspace', 'git worktrees that launches lease', 'run coder --workspace thread', 'workspace list'),
  );
  workspace('list', 'list them')
    .option(...JSON_OPTION)
    .action(action(actions, 'workspaceListCommand'));
  workspace('prune', 'remove every one that is not in use and holds no work')
    .option(...JSON_OPTION)
    .action(action(actions, 'workspacePruneCommand'));
  workspace('discard <id>', 'remove one')
    .option('--force', 'with its changes and unmerged commits')
    .option(...JSON_OPTION)
    .action(action(actions, 'workspaceDiscardCommand'));
}
