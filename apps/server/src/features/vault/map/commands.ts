import { type LazyCommandActionFactory, type SubcommandAdder, JSON_OPTION, PROJECT_OPTION } from '../../../core';

const actions = () => import('./actions');

export function declareProjectMapCommands(command: SubcommandAdder, action: LazyCommandActionFactory): void {
  command(
    'map [project] [how]',
    'list the related projects, or say how one relates',
    'map',
    'map billing "serves the invoices that checkout shows"',
  )
    .option('--remove', 'take that project off the map')
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(action(actions, 'projectMapCommand'));
}
