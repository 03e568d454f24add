import { Argument } from 'commander';
import { type CommandAction, type AddCommand, commandDeclarerFor, withViewerOptions } from '../../../core';

const actions = () => import('./actions');

export function personaCommands(command: AddCommand, action: CommandAction): void {
  const persona = withViewerOptions(
    commandDeclarerFor(
      command(
        'persona',
        'your principles, voice and self, for every harness',
        'persona add user "I am new to Rust."',
        'persona show',
      ),
    ),
  );
  persona('show', 'print the three files').action(action(actions, 'personaShowCommand'));
  persona('add', 'add a paragraph to one of them')
    .addArgument(new Argument('<part>').choices(['soul', 'identity', 'user']))
    .argument('<text>')
    .action(action(actions, 'personaAddCommand'));
}
