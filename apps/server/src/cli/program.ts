import { Command, Help } from 'commander';
import { commandDeclarerFor, type DeclareCommands } from '../core/commands/declare';
import { writeOut } from '../core/commands/stdout';
import type { Feature } from '../core/feature';
import { FEATURES } from '../features';
import { VERSION } from '../system/package';
import { actionWithApp, actionWithoutApp } from './actions';
import { catalogCommands } from './commands/catalog';
import { entryCommands } from './commands/entries';
import { explainCommands } from './commands/explain';
import { historyCommands } from './commands/history';
import { launchCommands } from './commands/launch';
import { sessionCommands } from './commands/sessions';
import { setUpCommands } from './commands/set-up';
import { usageCommands } from './commands/usage';
import { setCurrentCommandName } from './running-command';
import { withoutSecretWords } from './usage-error';

/** Declaring every command takes time, so it stops once `wanted` is among them. */
export function createProgram(wanted?: string): Command {
  const program = new Command('bindery')
    .description(
      'Bind resources to projects, launch any coding harness with them, and see exactly what the model gets.',
    )
    .version(VERSION)
    .configureOutput({ writeOut, outputError: (message, write) => write(withoutSecretWords(message)) })
    .configureHelp({ subcommandTerm: (command) => new Help().subcommandTerm(command).replace(' [options]', '') })
    .showHelpAfterError('(add --help for usage)')
    .addHelpText(
      'after',
      '\nTo begin, in a repository:\n  bindery import --yes\n  bindery bind staging SSH-ALIAS\n  bindery run coder',
    )
    .hook('preAction', (_, command) => setCurrentCommandName(command))
    .exitOverride();
  const groups: readonly { heading: string; declare: DeclareCommands }[] = [
    { heading: 'Launch:', declare: launchCommands },
    { heading: 'Launch:', declare: sessionCommands },
    { heading: 'Explain:', declare: explainCommands },
    { heading: 'Explain:', declare: usageCommands },
    { heading: 'Describe:', declare: catalogCommands },
    { heading: 'Describe:', declare: entryCommands },
    { heading: 'Describe:', declare: historyCommands },
    ...FEATURES.flatMap((feature: Feature) => feature.commands ?? []),
    { heading: 'Set up:', declare: setUpCommands },
  ];
  for (const { heading, declare } of groups) {
    program.commandsGroup(heading);
    declare(commandDeclarerFor(program), actionWithApp);
    if (program.commands.some((command) => command.name() === wanted)) return program;
  }
  program
    .command('__complete [words...]', { hidden: true })
    .option('--bash', 'the words are the line so far, and the end of it that bash will replace')
    .action(actionWithoutApp(() => import('./completion'), 'printCompletions'));
  return program;
}
