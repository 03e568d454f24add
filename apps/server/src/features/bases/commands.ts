import {
  type LazyCommandActionFactory,
  type SubcommandAdder,
  subcommandAdderFor,
  JSON_OPTION,
  withProfileAndProjectOptions,
} from '../../core';

const actions = () => import('./actions');

export function declareBaseCommands(command: SubcommandAdder, action: LazyCommandActionFactory): void {
  const base = subcommandAdderFor(
    command('base', 'warmed-up sessions that launches fork', 'run coder --base default', 'base list'),
  );
  const viewerCommand = withProfileAndProjectOptions(base);

  base('list', 'list the bases, and say which are stale')
    .option(...JSON_OPTION)
    .action(action(actions, 'baseListCommand'));
  viewerCommand(
    'add <launch> <alias>',
    "keep a launch's session, or one of the harness's own, as a base",
    'base add 3f9c2a71b0de billing',
  ).action(action(actions, 'baseAddCommand'));
  viewerCommand('refresh [alias]', 'warm a base up now', 'base refresh --profile reviewer').action(
    action(actions, 'baseRefreshCommand'),
  );
  viewerCommand('remove <alias>', 'forget a base', 'base remove billing')
    .option('--force', 'even a managed one')
    .action(action(actions, 'baseRemoveCommand'));
}
