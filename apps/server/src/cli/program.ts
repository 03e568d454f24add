import { Command, Help } from 'commander';
import { commandsOf, lazily } from '../core/commands/declare';
import { writeOut } from '../core/commands/stdout';
import { MODULE_COMMANDS } from '../features';
import { VERSION } from '../system/package';
import { catalogCommands } from './commands/describing';
import { explainCommands } from './commands/explaining';
import { launchCommands } from './commands/launching';
import { setUpCommands } from './commands/setting-up';
import { historyCommands } from './commands/undoing';
import { noteRunningCommand } from './running-command';

/** Declaring every command takes time, so it stops once `wanted` is among them. */
export function createProgram(wanted?: string): Command {
  const program = new Command('bindery')
    .description(
      'Bind resources to projects, launch any coding harness with them, and see exactly what the model gets.',
    )
    .version(VERSION)
    .configureOutput({ writeOut })
    .configureHelp({ subcommandTerm: (command) => new Help().subcommandTerm(command).replace(' [options]', '') })
    .showHelpAfterError('(add --help for usage)')
    .addHelpText(
      'after',
      '\nTo begin, in a repository:\n  bindery import --yes\n  bindery bind staging SSH-ALIAS\n  bindery run coder',
    )
    .hook('preAction', (_, command) => noteRunningCommand(command))
    .exitOverride();
  for (const [heading, adders] of Object.entries({
    'Launch:': [launchCommands],
    'Explain:': [explainCommands],
    'Describe:': [catalogCommands, historyCommands],
    ...MODULE_COMMANDS,
    'Set up:': [setUpCommands],
  })) {
    program.commandsGroup(heading);
    for (const add of adders) add(commandsOf(program));
    if (program.commands.some((command) => command.name() === wanted)) return program;
  }
  program.command('__complete [words...]', { hidden: true }).action(lazily(() => import('./completion'), 'complete'));
  return program;
}
