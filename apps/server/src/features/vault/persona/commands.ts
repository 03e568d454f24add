import { Argument } from 'commander';
import { type AddCommand, asViewer, commandsOf, lazily } from '../../../core';

const actions = () => import('./actions');

export function personaCommands(command: AddCommand): void {
  const persona = asViewer(
    commandsOf(
      command(
        'persona',
        'your principles, voice and self, for every harness',
        'persona add user "I am new to Rust."',
        'persona show',
      ),
    ),
  );
  persona('show', 'print the three files').action(lazily(actions, 'show'));
  persona('add', 'add a paragraph to one of them')
    .addArgument(new Argument('<part>').choices(['soul', 'identity', 'user']))
    .argument('<text>')
    .action(lazily(actions, 'add'));
}
