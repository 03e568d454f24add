import { Argument } from 'commander';
import { type SubcommandAdder, subcommandAdderFor, JSON_OPTION, PROJECT_OPTION } from '../../core/commands/declare';
import { lazyActionWithApp, lazyActionWithoutApp } from '../actions';

export function declareSessionCommands(command: SubcommandAdder): void {
  command(
    'activate',
    'let plain claude, codex and the others start with their View',
    'eval "$(bindery activate bash)"',
    'bindery activate fish | source',
  )
    .addArgument(new Argument('<shell>').choices(['bash', 'zsh', 'fish']))
    .action(lazyActionWithoutApp(() => import('../activate'), 'printShellActivationCommand'));

  command('use [profile]', 'choose the Profile of the sessions that you start here', 'use coder', 'use --clear codex')
    .option('--clear [harness]', 'go back to no Profile, for one harness or all')
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../use'), 'useProfileCommand'));

  const hook = subcommandAdderFor(command('hook', 'reach the sessions of editors and desktop apps'));
  hook('install <harness>', "add Bindery's hook to the settings of claude or codex", 'hook install claude --yes')
    .option('--yes', 'write; without this it only previews')
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../hook'), 'installHookCommand'));
  hook('remove <harness>', 'take it out again', 'hook remove claude --yes')
    .option('--yes', 'write; without this it only previews')
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../hook'), 'removeHookCommand'));
}
