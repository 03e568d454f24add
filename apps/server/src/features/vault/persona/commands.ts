import { Argument } from 'commander';
import {
  type LazyCommandActionFactory,
  type SubcommandAdder,
  subcommandAdderFor,
  withProfileAndProjectOptions,
} from '../../../core';

const actions = () => import('./actions');

export function declarePersonaCommands(command: SubcommandAdder, action: LazyCommandActionFactory): void {
  const persona = withProfileAndProjectOptions(
    subcommandAdderFor(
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
