import {
  type LazyCommandActionFactory,
  type SubcommandAdder,
  collectRepeatedOption,
  subcommandAdderFor,
  PROJECT_OPTION,
  withJsonOption,
} from '../../../core';

const actions = () => import('./actions');

export function declareTaskCommands(command: SubcommandAdder, action: LazyCommandActionFactory): void {
  const subcommand = subcommandAdderFor(
    command(
      'task',
      'goals that pass from one harness to the next',
      'task add "Add refunds" -c "The tests pass"',
      'run reviewer --task add-refunds',
    ),
  );
  const task = withJsonOption(subcommand);
  task('add <goal>', 'set a goal')
    .requiredOption('-c, --criterion <text>', 'an acceptance criterion; repeat it for more', collectRepeatedOption)
    .option('--id <id>', 'its id (default: made from the goal)')
    .option(...PROJECT_OPTION)
    .action(action(actions, 'taskAddCommand'));
  task('list', "list this project's tasks")
    .option('--all', "every project's")
    .option('--removed', 'those that have been removed')
    .option(...PROJECT_OPTION)
    .action(action(actions, 'taskListCommand'));
  task('show <task>', 'print what an agent is told of it').action(action(actions, 'taskShowCommand'));
  task('edit <task>', 'change its goal or criteria')
    .option('--goal <text>', 'the new goal')
    .option('-c, --criterion <text>', 'add a criterion; repeat it for more', collectRepeatedOption)
    .option('--reword <number=text>', 'reword a criterion, and keep its evidence', collectRepeatedOption)
    .option('--drop <number>', 'remove a criterion', collectRepeatedOption)
    .action(action(actions, 'taskEditCommand'));
  task('remove <task>', 'move it to the archive').action(action(actions, 'taskRemoveCommand'));
  task('restore <task>', 'bring back a removed task').action(action(actions, 'taskRestoreCommand'));
  task('checkpoint <task> <text>', 'record what has been done').action(action(actions, 'recordTaskCheckpointCommand'));
  task('handoff <task> <text>', 'leave a note for the next agent').action(action(actions, 'recordTaskHandoffCommand'));
  task('evidence <task> <number> <text>', 'show that a criterion is met').action(
    action(actions, 'recordTaskEvidenceCommand'),
  );
  task('complete <task>', 'complete it, once each criterion has evidence').action(
    action(actions, 'taskCompleteCommand'),
  );
}
