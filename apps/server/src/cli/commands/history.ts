import { type SubcommandAdder, JSON_OPTION, wholeNumberParser } from '../../core/commands/declare';
import { lazyActionWithApp } from '../actions';

export function declareHistoryCommands(command: SubcommandAdder): void {
  command(
    'history [change]',
    'list the changes to the catalog, or show one field by field',
    'history',
    'history 12',
    'history --key project:shop',
  )
    .option('--key <key>', 'only what touched this entry, such as resource:server-a')
    .option('--limit <number>', 'how many changes, or entries of one change, to show', wholeNumberParser(1, 1000), 20)
    .option('--cursor <cursor>', 'go on where the page before ended')
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../history'), 'showHistoryCommand'));

  command('undo [change]', 'take back a change to the catalog; repeat it to go further back', 'undo', 'undo 12')
    .option('--dry-run', 'say whether it can be undone, and change nothing')
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../history'), 'undoChangeCommand'));
}
