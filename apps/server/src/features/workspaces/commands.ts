import { type AddCommand, commandsOf, JSON_OPTION, lazily } from '../../core';

const actions = () => import('./actions');

export function workspaceCommands(command: AddCommand): void {
  const workspace = commandsOf(
    command('workspace', 'git worktrees that launches lease', 'run coder --workspace thread', 'workspace list'),
  );
  workspace('list', 'list them')
    .option(...JSON_OPTION)
    .action(lazily(actions, 'list'));
  workspace('prune', 'remove every one that is not in use and holds no work')
    .option(...JSON_OPTION)
    .action(lazily(actions, 'pruneAll'));
  workspace('discard <id>', 'remove one')
    .option('--force', 'with its changes and unmerged commits')
    .option(...JSON_OPTION)
    .action(lazily(actions, 'discardOne'));
}
