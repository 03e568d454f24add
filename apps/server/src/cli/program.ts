import { Command, Help } from 'commander';
import { subcommandAdderFor, type CommandGroupDeclarer } from '../core/commands/declare';
import { writeToStdout } from '../core/commands/stdout';
import type { Feature } from '../core/feature';
import { FEATURES } from '../features';
import { VERSION } from '../system/package';
import { lazyActionWithApp, lazyActionWithoutApp } from './actions';
import { declareCatalogCommands } from './commands/catalog';
import { declareEntryCommands } from './commands/entries';
import { declareExplainCommands } from './commands/explain';
import { declareHistoryCommands } from './commands/history';
import { declareLaunchCommands } from './commands/launch';
import { declareSessionCommands } from './commands/sessions';
import { declareSetUpCommands } from './commands/set-up';
import { declareUsageCommands } from './commands/usage';
import { setCurrentCommandName } from './running-command';
import { withoutSecretWords } from './usage-error';

const HOW_TO_BEGIN = `
To begin, in a repository:
  bindery explain                   # what the model gets here
  bindery check                     # what is wrong with the agent files
  bindery import --yes              # take in what you already have
  bindery bind staging SSH-ALIAS    # say which server is staging
  bindery use coder                 # the Profile that plain claude gets here
  eval "$(bindery activate bash)"   # then start claude or codex as usual`;

/** Declaring every command takes time, so it stops once `wanted` is among them. */
export function createCommanderProgram(wanted?: string): Command {
  const program = new Command('bindery')
    .description(
      'Bind resources to projects, launch any coding harness with them, and see exactly what the model gets.',
    )
    .version(VERSION)
    .configureOutput({ writeOut: writeToStdout, outputError: (message, write) => write(withoutSecretWords(message)) })
    .configureHelp({ subcommandTerm: (command) => new Help().subcommandTerm(command).replace(' [options]', '') })
    .showHelpAfterError('(add --help for usage)')
    .addHelpText('after', HOW_TO_BEGIN)
    .hook('preAction', (_, command) => setCurrentCommandName(command))
    .exitOverride();
  const groups: readonly { heading: string; declare: CommandGroupDeclarer }[] = [
    { heading: 'Launch:', declare: declareLaunchCommands },
    { heading: 'Launch:', declare: declareSessionCommands },
    { heading: 'Explain:', declare: declareExplainCommands },
    { heading: 'Explain:', declare: declareUsageCommands },
    { heading: 'Describe:', declare: declareCatalogCommands },
    { heading: 'Describe:', declare: declareEntryCommands },
    { heading: 'Describe:', declare: declareHistoryCommands },
    ...FEATURES.flatMap((feature: Feature) => feature.commands ?? []),
    { heading: 'Set up:', declare: declareSetUpCommands },
  ];
  for (const { heading, declare } of groups) {
    program.commandsGroup(heading);
    declare(subcommandAdderFor(program), lazyActionWithApp);
    if (program.commands.some((command) => command.name() === wanted)) return program;
  }
  program
    .command('__complete [words...]', { hidden: true })
    .option('--bash', 'the words are the line so far, and the end of it that bash will replace')
    .action(lazyActionWithoutApp(() => import('./completion'), 'printCompletions'));
  return program;
}
